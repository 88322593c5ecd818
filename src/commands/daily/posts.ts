import { announceOnce } from '../../discord/announce.js';
import type { Dependencies } from '../../discord/feature.js';
import { row } from '../../discord/message.js';
import type { Notice } from '../../games/front-end.js';
import { dailyResult, dailySummary } from '../../text/daily.js';
import { myGameButton, PLAY_DAILY, resultsButton } from './buttons.js';

export function postResult(
  { job, channelId, daily, score }: Notice<'daily-result'>,
  deps: Dependencies,
): Promise<void> {
  return announceOnce(deps, job, channelId, { content: dailyResult(daily, score), rows: [row(PLAY_DAILY)] });
}

export function postSummary(
  { job, channelId, daily, standings }: Notice<'daily-summary'>,
  deps: Dependencies,
): Promise<void> {
  const { number } = daily.day;
  return announceOnce(deps, job, channelId, {
    content: dailySummary(daily, standings),
    rows: [row(PLAY_DAILY, resultsButton(number), myGameButton(number))],
  });
}
