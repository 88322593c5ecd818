import { announceOnce } from '../../discord/announce.js';
import type { Dependencies } from '../../discord/feature.js';
import { row } from '../../discord/message.js';
import type { Notice } from '../../games/front-end.js';
import { serverTranslator } from '../../text/catalogue.js';
import { dailyButton, myGameButton, resultsButton } from './buttons.js';
import { dailyResult, dailySummary } from './text.js';

export function postResult(
  { job, scope, channelId, daily, score }: Notice<'daily-result'>,
  deps: Dependencies,
): Promise<void> {
  const t = serverTranslator(scope);
  return announceOnce(deps, job, channelId, {
    content: dailyResult(t, daily, score),
    rows: [row(dailyButton(t))],
  });
}

export function postSummary(
  { job, scope, channelId, daily, standings }: Notice<'daily-summary'>,
  deps: Dependencies,
): Promise<void> {
  const t = serverTranslator(scope);
  const { number } = daily.day;
  return announceOnce(deps, job, channelId, {
    content: dailySummary(t, daily, standings),
    rows: [row(dailyButton(t), resultsButton(t, number), myGameButton(t, number))],
  });
}
