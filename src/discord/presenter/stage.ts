import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { GameService } from '../../games/service.js';
import { MINUTE } from '../../games/time.js';
import type { Log } from '../../ops/log.js';
import type { Metrics } from '../../ops/metrics.js';
import type { Reader } from '../../store/store.js';
import type { Workers } from '../../workers/pool.js';
import type { DiscordApi, Outcome } from '../api.js';
import { amendMessage, type OnStale } from '../displays/changes.js';
import type { EditToken, PostedMessage } from '../displays/records.js';
import type { Frame, View } from './view.js';

/** A token lasts 15 minutes; the margin covers the request's way there. */
const TOKEN_LIFETIME = 14.9 * MINUTE;

/** What the presenter's parts work with. */
export interface Stage {
  readonly service: GameService;
  readonly onStale: OnStale;
  readonly api: DiscordApi;
  readonly workers: Workers;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly views: Readonly<Record<string, View>>;
}

export function draw(
  stage: Stage,
  reader: Reader,
  subjectId: string,
  viewName: string,
  placement: PostedMessage,
): Promise<Frame | null> {
  const view = stage.views[viewName];
  if (!view) throw new Error(`there is no view named ${viewName}`);
  return view(reader, subjectId, { ...placement, heldBack: false }, stage.service);
}

export function unexpired({ service }: Stage, token: EditToken | null): EditToken | null {
  return token && service.clock.now() - token.at < TOKEN_LIFETIME ? token : null;
}

export function amend(
  { service, onStale }: Stage,
  subjectId: string,
  { serial }: PostedMessage,
  changes: Partial<PostedMessage>,
): Promise<void> {
  return service.store.transact((tx) => amendMessage(onStale, tx, subjectId, serial, changes));
}

/** What a refusal says about the message, if it is about the message's place and not the request. */
export function faultOf({ status, code }: Outcome & { kind: 'refused' }): PostedMessage['fault'] {
  if (code === Code.UnknownMessage || code === Code.UnknownChannel) return 'gone';
  const closed = code === Code.InvalidActionOnArchivedThread || code === Code.ThreadLocked;
  return status === 403 || closed ? 'forbidden' : null;
}
