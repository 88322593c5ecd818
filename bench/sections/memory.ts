import type { Usage } from '../bots/report.js';
import { type Figure, megabytes, whole } from '../rig/figures.js';
import { rush, stroll, study, usageAtRest } from '../rig/load.js';
import { crowd, firstOf } from '../rig/player.js';
import type { Section } from '../rig/section.js';

const PLAYERS = 400;
const PRESSES = 500_000;
const STAGES = 10;
const YARDSTICK_PRESSES = 15_000;
const IDLE_GAMES = 6000;
const PICTURE_PLAYERS = 40;
const STUDENTS = 4;
const WORK_MS = 5000;
/** What compiled code can vary by. A leak of 5 bytes a press would exceed it. */
const NO_GROWTH = { atMost: 2 };

function peak(name: string, { peakRss }: Usage, atMost?: number): Figure {
  return {
    name,
    value: megabytes(peakRss),
    unit: ' MB',
    ...(atMost !== undefined && { target: { atMost } }),
  };
}

function growth(name: string, samples: readonly Usage[]): Figure {
  const list = (part: 'heap' | 'rss'): string =>
    samples.map((sample) => whole(megabytes(sample[part]))).join(', ');
  const value = megabytes((samples.at(-1)?.heap ?? Number.NaN) - (samples[0]?.heap ?? Number.NaN));
  return {
    name,
    value,
    unit: ' MB',
    target: NO_GROWTH,
    detail: `heap ${list('heap')}; resident ${list('rss')}`,
  };
}

/** One process goes through it all, so each peak includes what came before. */
export const memory: Section = async function* (rig, scaled) {
  const bot = await rig.realBot();
  const players = await crowd(bot, PLAYERS);

  const yardstick = await rig.doNothingBot(firstOf(players).board);
  await rush(yardstick, await crowd(yardstick, PLAYERS), scaled(YARDSTICK_PRESSES));
  yield peak('Peak memory of the do-nothing bot', await yardstick.ask('usage'));

  // Forced collections on the way would lower the peak, so there is one, after the warm-up.
  await rush(bot, players, scaled(PRESSES / STAGES));
  const warm = await usageAtRest(bot);
  await rush(bot, players, scaled(PRESSES - PRESSES / STAGES));
  const worn = await usageAtRest(bot);
  yield peak(`Peak memory over ${whole(scaled(PRESSES))} presses`, worn, 250);
  yield growth('Heap growth from the first tenth of them to the end', [warm, worn]);

  for (let games = 0; games < scaled(IDLE_GAMES); games += PLAYERS) await crowd(bot, PLAYERS);
  yield growth(`Heap growth with ${whole(scaled(IDLE_GAMES))} more idle games`, [
    worn,
    await usageAtRest(bot),
  ]);

  const viewers = await crowd(bot, PICTURE_PLAYERS, { style: 'image' });
  const presses = await stroll(viewers, 2, AbortSignal.timeout(WORK_MS));
  if (!presses.some(({ hasFile }) => hasFile)) throw new Error('no picture was drawn');
  yield peak('Peak memory, then with pictures', await bot.ask('usage'), 250);

  const students = await crowd(bot, STUDENTS);
  const signal = AbortSignal.timeout(WORK_MS);
  await Promise.all([stroll(viewers, 2, signal), ...students.map((student) => study(student, signal))]);
  yield peak('Peak memory, then with the coach, reviews and GIFs too', await bot.ask('usage'), 500);
};
