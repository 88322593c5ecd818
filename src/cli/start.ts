import { createLog } from '../ops/log.js';
import { secretHider } from '../ops/secrets.js';
import { adviceFor } from './advice.js';
import { startBot } from './bot.js';
import { askForToken } from './first-start.js';
import { runUntilStopped } from './lifecycle.js';
import { loadEnvironment, parseOptions, parseSettings, type Settings } from './settings.js';

/** Runs the bot until it is told to stop. Resolves to the exit code. */
export async function start(): Promise<number> {
  let settings: Settings | undefined;
  try {
    settings = await settingsToStartWith();
  } catch (error) {
    const advice = adviceFor(error);
    if (advice === undefined) throw error;
    console.error(advice);
  }
  return settings ? run(settings) : 1;
}

async function settingsToStartWith(): Promise<Settings | undefined> {
  const env = loadEnvironment();
  if (env.DISCORD_TOKEN || !process.stdin.isTTY || !process.stdout.isTTY) return parseSettings(env);
  const options = parseOptions(env);
  const token = await askForToken(options.apiUrl);
  return token === undefined ? undefined : { ...options, token };
}

async function run(settings: Settings): Promise<number> {
  const log = createLog(settings);
  try {
    await runUntilStopped(log, (onFatal) => startBot(settings, { log, onFatal }));
    return 0;
  } catch (error) {
    const advice = adviceFor(error);
    if (advice === undefined) log.fatal({ err: error }, 'The bot stopped on a fault');
    else console.error(secretHider(settings)(advice));
    return 1;
  }
}
