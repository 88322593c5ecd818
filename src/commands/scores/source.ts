import type { Dependencies } from '../../discord/feature.js';
import { type Button, button, customId, type Message, type Row, row } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import type { Page } from '../../games/pages.js';
import type { Refusal } from '../../games/refusals.js';
import type { Member } from '../../games/service.js';
import type { Translator } from '../../text/catalogue.js';
import { pagingRows } from '../paging.js';

/** From 0. `mine` is the page that the caller is on. */
export type WantedPage = number | 'mine';

/** What a feature adds to `/2048 stats` and `/2048 top`. */
export interface ScoreSource {
  /** Its lines on this member's card, who may be in direct messages. */
  readonly stats?: (request: Request, deps: Dependencies, member: Member) => Promise<string | null>;
  /** Its choices for `top`'s `period`, each of which gives a leaderboard's name. */
  readonly periods?: Readonly<
    Record<string, (request: Request, deps: Dependencies) => Promise<string | Refusal>>
  >;
  /** Its leaderboards that have scores in the caller's server, for the menu under every leaderboard. */
  readonly list?: (request: Request, deps: Dependencies) => Promise<{ name: string; label: string }[]>;
  /** A page with at most four rows of buttons, or null if the name, which can be forged, is none of its own. */
  readonly page?: (
    request: Request,
    deps: Dependencies,
    name: string,
    page: WantedPage,
  ) => Promise<Message | null>;
}

/** A leaderboard's buttons: Previous and Next, then My place if the caller is on another page, and `more`. */
export function leaderboardRows(
  t: Translator,
  name: string,
  shown: Page,
  ownPage: number | undefined,
  ...more: Button[]
): Row[] {
  const isElsewhere = ownPage !== undefined && ownPage !== shown.page;
  const buttons = [
    ...(isElsewhere ? [button(t('button-my-place'), customId('top', name, 'mine'))] : []),
    ...more,
  ];
  return [...pagingRows(t, shown, 'top', name), ...(buttons.length > 0 ? [row(...buttons)] : [])];
}
