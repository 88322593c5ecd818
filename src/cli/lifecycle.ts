import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../ops/log.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** One Ctrl+C under `npm start` arrives twice: from the terminal, and passed on by npm. */
const SAME_SIGNAL_MS = 1000;
const START_GRACE_MS = 2000;
/** Below the 30 s that the compose file and the systemd unit allow. */
const STOP_DEADLINE_MS = 25_000;

/** The bot stops with npm only under these scripts. A host's own script may start it in the background on purpose. */
const OWN_SCRIPT = /^(?:node dist\/cli\/main\.js|"?discord-2048"?)(?: start| demo)?$/;
const PARENT_CHECK_MS = 250;
const FIRST_PARENT = process.ppid;

interface Service {
  stop(): Promise<void>;
}

/**
 * Starts a service and stops it on a signal or a fatal error, which it then throws.
 * A second signal, or a stop that overruns, ends the process at once.
 */
export async function runUntilStopped(
  log: Log,
  start: (onFatal: (error: unknown) => void) => Promise<Service>,
): Promise<void> {
  const faults: unknown[] = [];
  let askToStop: () => void;
  const askedToStop = new Promise<void>((resolve) => {
    askToStop = resolve;
  });
  const onFatal = (error: unknown): void => {
    faults.push(error);
    askToStop();
  };

  // Node's own report would print the error's fields, and those of discord.js hold interaction tokens.
  process.on('uncaughtException', onFatal);
  onStopSignal(log, () => askToStop());
  onNpmStopped(log, () => askToStop());

  const starting = start(onFatal);
  const service = await Promise.race([
    starting,
    askedToStop.then(() => sleep(START_GRACE_MS, null, { ref: false })),
  ]);
  await askedToStop;

  const deadline = setTimeout(() => {
    log.fatal(
      { err: faults[0] },
      `Still not stopped after ${STOP_DEADLINE_MS / 1000} s; exiting. Saved moves are safe`,
    );
    process.exit(1);
  }, STOP_DEADLINE_MS);
  await service?.stop().catch(onFatal);
  clearTimeout(deadline);
  if (faults.length > 0) throw faults[0];
  log.info('Stopped');
}

function onStopSignal(log: Log, stop: () => void): void {
  let firstAt: number | undefined;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (firstAt === undefined) {
        firstAt = performance.now();
        log.info({ signal }, 'Finishing the moves in progress. Press Ctrl+C again to stop at once');
        stop();
      } else if (performance.now() - firstAt > SAME_SIGNAL_MS) {
        process.exit(128 + constants.signals[signal]);
      }
    });
  }
}

/** npm passes SIGTERM to a shell, and Debian's shell exits without passing it on. So the bot watches for its parent to go. */
function onNpmStopped(log: Log, stop: () => void): void {
  if (!OWN_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) return;
  const watch = setInterval(() => {
    if (process.ppid === FIRST_PARENT) return;
    clearInterval(watch);
    log.info('npm was stopped. Finishing the moves in progress');
    stop();
  }, PARENT_CHECK_MS).unref();
}
