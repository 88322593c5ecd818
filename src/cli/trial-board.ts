import { randomBytes } from 'node:crypto';
import {
  DiscordAPIError,
  RESTJSONErrorCodes as Code,
  REST,
  RESTEvents,
  type ResponseLike,
  Routes,
} from 'discord.js';
import { asSetupError, type Credentials, startUpRestOptions } from '../discord/identity.js';
import { button, type Message, payloadOf, row } from '../discord/message.js';
import type { Grid } from '../engine/grid.js';
import { KEYS } from '../engine/moves.js';
import { plainBoard } from '../render/plain.js';
import { ARROWS } from '../text/board.js';
import { ifCanvas } from '../workers/with-canvas.js';
import type { Finding, Findings } from './finding.js';

const BEFORE = [0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 4, 4, 0, 0, 0, 0];
const AFTER = [0, 0, 0, 0, 4, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 2];

const CAUSES: Partial<Record<number | string, string>> = {
  [Code.UnknownChannel]:
    'No channel has that id. With Developer Mode on, right-click the channel and choose Copy Channel ID.',
  [Code.UnknownMessage]: 'Someone, or another bot, deleted the board.',
  [Code.MissingAccess]: 'The bot is not in that server, or lacks View Channel there.',
  [Code.CannotSendMessagesInNonTextChannel]:
    'That is a category or a forum. Choose a text channel, or one post of a forum.',
  [Code.ThreadLocked]: 'The thread is locked.',
  [Code.AccessToFileUploadsHasBeenLimitedForThisGuild]:
    'Discord has barred that server from uploads, so its boards are text only.',
};

interface Step {
  /** Follows "Could not". */
  readonly attempt: string;
  readonly done: string;
  /** What to ask for if Discord answers Missing Permissions. */
  readonly needs: string;
  run(): Promise<unknown>;
}

/** Does to one message all that the bot does to a board, and deletes it. */
export async function* tryChannel({ token, apiUrl }: Credentials, channelId: string): Findings {
  const rest = new REST(startUpRestOptions(apiUrl)).setToken(token);
  const take = (step: Step): Promise<Finding> => report(rest, apiUrl, step);
  let messageId: string | undefined;
  yield await take({
    attempt: `post a board in channel ${channelId}`,
    done: `Posted a trial board in channel ${channelId}`,
    needs: 'Send Messages (in a thread, Send Messages in Threads)',
    run: async () => {
      // With the nonce, a request that is retried cannot leave a second board behind.
      const body = {
        ...payloadOf(board(BEFORE)).body,
        nonce: randomBytes(12).toString('hex'),
        enforce_nonce: true,
      };
      messageId = ((await rest.post(Routes.channelMessages(channelId), { body })) as { id: string }).id;
    },
  });
  if (messageId === undefined) return;

  const route = Routes.channelMessage(channelId, messageId);
  const arrows = KEYS.map((key) => Routes.channelMessageOwnReaction(channelId, messageId ?? '', ARROWS[key]));
  yield await take({
    attempt: 'add the arrows',
    done: 'Added the four arrows',
    needs: 'Add Reactions and Read Message History',
    run: async () => {
      for (const arrow of arrows) await rest.put(arrow);
    },
  });
  yield await take({
    attempt: 'edit the board',
    done: 'Edited the board',
    needs: 'View Channel',
    run: () => rest.patch(route, payloadOf(board(AFTER))),
  });
  const pictures = await ifCanvas(() => import('../render/pictures/board.js'));
  yield pictures
    ? await take({
        attempt: 'attach a picture',
        done: 'Attached a picture',
        needs: 'Attach Files',
        run: () => {
          const data = pictures.boardPng({ grid: AFTER, spawned: AFTER.length - 1 });
          return rest.patch(route, payloadOf({ ...board(AFTER), files: [{ name: 'board.png', data }] }));
        },
      })
    : { status: 'note', text: 'Attached no picture, since none can be drawn.' };
  yield await take({
    attempt: `delete the board, message ${messageId}`,
    done: 'Deleted the board',
    needs: 'View Channel',
    run: () =>
      rest.delete(route).catch((error: unknown) => {
        if (!(error instanceof DiscordAPIError && error.code === Code.UnknownMessage)) throw error;
      }),
  });
}

/** The buttons are disabled, since no game is behind them. */
function board(grid: Grid): Message {
  const buttons = KEYS.map((key) =>
    button(key.toUpperCase(), `trial:${key}`, { emoji: ARROWS[key], disabled: true }),
  );
  return { content: `\`discord-2048 doctor\`\n\`\`\`\n${plainBoard(grid)}\`\`\``, rows: [row(...buttons)] };
}

async function report(rest: REST, apiUrl: string, step: Step): Promise<Finding> {
  const responses: ResponseLike[] = [];
  const onResponse = (_: unknown, response: ResponseLike): void => void responses.push(response);
  rest.on(RESTEvents.Response, onResponse);
  const startedAt = performance.now();
  try {
    await step.run();
    const took = Math.round(performance.now() - startedAt);
    return { status: 'ok', text: `${step.done}, in ${took} ms.\n${rateLimitsOf(responses)}` };
  } catch (error) {
    const cause =
      error instanceof DiscordAPIError ? causeOf(error, step) : asSetupError(error, apiUrl).message;
    return { status: 'FAIL', text: `Could not ${step.attempt}. ${cause}\n${rateLimitsOf(responses)}` };
  } finally {
    rest.off(RESTEvents.Response, onResponse);
  }
}

function causeOf({ code, message }: DiscordAPIError, { needs }: Step): string {
  const cause = code === Code.MissingPermissions ? `Give the bot ${needs} there.` : CAUSES[code];
  return [`Discord answered ${code}: ${message}.`, cause].filter(Boolean).join('\n');
}

/** The last limit that Discord stated, and each wait that it imposed. */
function rateLimitsOf(responses: readonly ResponseLike[]): string {
  const stated = responses.findLast(({ headers }) => headers.has('x-ratelimit-limit'))?.headers;
  const read = (name: string): string => stated?.get(`x-ratelimit-${name}`) ?? '?';
  const waits = responses
    .filter(({ status }) => status === 429)
    .map(({ headers }) => `Discord answered 429 and asked to wait ${headers.get('retry-after')} s.`);
  const limit = stated
    ? `Rate limit: ${read('remaining')} of ${read('limit')} left, reset in ${read('reset-after')} s (bucket ${read('bucket')}).`
    : 'Discord sent no rate limit.';
  return [limit, ...waits].join('\n');
}
