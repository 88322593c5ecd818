import { startBot } from '../../src/cli/bot.js';
import { parseSettings } from '../../src/cli/settings.js';
import { createLog } from '../../src/ops/log.js';
import { reportToParent } from './report.js';

const UNLIMITED = { burst: 1e6, perSecond: 1e6 };

const settings = parseSettings(process.env);
const rates = process.argv[2] === 'uncapped' ? { presses: UNLIMITED, posts: UNLIMITED } : {};
const bot = await startBot(settings, { log: createLog(settings), rates });
reportToParent(() => bot.stop());
