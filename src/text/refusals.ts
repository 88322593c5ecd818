import type { Reason, Refusal } from '../games/refusals.js';
import type { GameView } from '../games/views.js';
import { variant } from './board.js';
import { describeBoardProblem } from './board-problems.js';
import { channelMention, counted, number, quoted, relativeTime } from './format.js';

const START = '`/2048 start` begins a new one.';

const WAYS_BACK: Readonly<Record<string, string>> = {
  solo: '`/2048 show`',
  daily: '`/2048 daily`',
  challenge: '**Play this board** on the post',
  duel: '**My board** on the duel',
  coop: '`/2048 coop`',
};

function ended({ status }: GameView): string {
  return status === 'reset' ? `A moderator reset this game. ${START}` : `This game is over. ${START}`;
}

function downloadFailure(cause: Refusal<'download-failed'>['cause']): string {
  if (typeof cause === 'number') return `Discord answered with error ${cause}`;
  return { timeout: 'it took too long', network: 'the connection failed', busy: 'too many are under way' }[
    cause
  ];
}

const WORDS: { readonly [R in Reason]: (refusal: Refusal<R>) => string } = {
  'no-game': () => 'You have no game here yet. `/2048 start` begins one.',
  'game-gone': () => `That game is no longer kept. ${START}`,
  'not-yours': () => 'That board is someone else’s, but you can start your own.',
  'old-board': ({ mode }) =>
    `This is an old copy of the board. Use the newer one, or ${WAYS_BACK[mode]} to bring it here.`,
  'board-changed': () => 'Someone else moved first.',
  ended: ({ game }) => ended(game),
  'move-limit': ({ limit }) =>
    `A game of this size holds ${number(limit)} moves, and this one is full. End it to record its score.`,
  'nothing-to-undo': () => 'Nothing to undo: this is the start.',
  'ranked-copy': () =>
    'This is a copy of a game of yours that could still rank. Ask the coach in that game, or move on in it first.',
  'would-unrank': () =>
    'If you undo or take a hint, this game is marked “assisted” and no longer counts for the leaderboard.',
  'hint-overtaken': () => 'The board moved on while the coach was thinking, so no hint was given. Ask again.',
  'nothing-to-review': () => 'This game has no moves to go over.',
  'review-outdated': () => 'That move has been taken back since this review. `/2048 review` makes a new one.',
  'daily-used': ({ nextAt }) =>
    `You have had your attempt at today’s daily. The next opens ${relativeTime(nextAt)}.`,
  'daily-closed': ({ nextAt }) => `This daily has closed. The next opens ${relativeTime(nextAt)}.`,
  'daily-unaided': () => 'The daily has no undo and no hints.',
  'daily-secret': ({ until }) =>
    `Others can still play this daily. Review, replay and sharing open ${relativeTime(until)}.`,
  'no-daily-game': () => 'No game of yours is kept for that daily. `/2048 daily` opens today’s.',
  'no-such-daily': () => 'The daily is always 4×4 twos. Leave out `rules` and `size` to see its results.',
  'bad-zone': ({ text }) =>
    `${quoted(text)} is not a time zone. Type a city and pick from the list, such as \`Europe/Paris\`. Nothing has changed.`,
  'bad-keys': ({ character }) =>
    `${quoted(character)} is not a move, so nothing was played. Use a (left), s (down), d (right) and w (up).`,
  'key-count': ({ count, limit }) => `Type from 1 to ${limit} keys, not ${count}. Nothing was played.`,
  'shelf-full': ({ games }) =>
    `You have ${counted(games.length, 'shelved game')}, which is as many as fit. Choose one to end, and the new game starts.`,
  'shelf-empty': () => 'You have no shelved game here. Starting a new game shelves the one in progress.',
  'not-shelved': () =>
    'That is not one of your shelved games. Type `/2048 resume` and pick one from the list.',
  'no-draft': () => `That game has already been started. ${START}`,
  'two-boards': () => 'That names two boards. Give just one of `config`, `board` and `position`.',
  'size-mismatch': ({ size, side }) =>
    `That board is ${side}×${side}, but \`size\` says ${size}. Leave \`size\` out to play it.`,
  'bad-board': ({ problem, fileName }) =>
    `${fileName === null ? 'That' : quoted(fileName)} cannot be read as a board. ${describeBoardProblem(problem, quoted)}\nNothing has changed. \`/2048 help\` shows the format.`,
  'no-board-here': () => 'That message has no board: it needs an attached board file or a code block.',
  'several-boards': () => 'That message has more than one board. Attach the one you want to `/2048 start`.',
  'file-missing': ({ fileName }) =>
    `Discord no longer has ${quoted(fileName)}: file not found. Attach it again.`,
  'file-too-big': ({ fileName, limit }) =>
    `${quoted(fileName)} is larger than the limit of ${number(limit / 1024)} KiB. Nothing has changed.`,
  'download-failed': ({ fileName, cause }) =>
    `${quoted(fileName)} could not be downloaded: ${downloadFailure(cause)}. Nothing has changed; try again.`,
  'other-mode': () => 'This bot does not know that one. `/2048 help` lists what it does.',
  'challenge-closed': () => 'This challenge has closed.',
  'share-gone': () => 'That board is no longer shared.',
  'no-attempt': () => 'No attempt of yours at this board is kept. **Play this board** starts a game on it.',
  'dead-board': () => 'That board has no moves left, so there is nothing to play.',
  'challenge-open': ({ closesAt }) =>
    `An attempt has no undo, hint, share or review until its challenge closes, ${relativeTime(closesAt)}.`,
  'too-many-attempts': ({ games }) =>
    `You have ${counted(games.length, 'unfinished attempt')} at shared boards, which is as many as fit. Choose one to finish as it stands, and this one starts.`,
  'bad-opponent': ({ why }) =>
    ({
      self: 'A duel needs someone else. `/2048 start` begins a game of your own.',
      bot: 'A bot cannot play a duel. Choose a person.',
      absent: 'That person is not in this server.',
      blocked: 'That member cannot play here at the moment.',
    })[why],
  'already-duelling': () => 'You are already in a duel. Finish that one first.',
  'own-invitation': () => 'That is your own invitation. Decline withdraws it.',
  'not-your-duel': () => 'That duel is between two others. `/2048 duel` starts your own.',
  'duel-waiting': () => 'The race has not started: it waits until you are both ready.',
  'duel-open': () => 'A duel has no undo, hint, share or review until it is over.',
  'duel-over': () => 'That duel is over.',
  'duel-gone': () => 'That duel is no longer kept. `/2048 duel` starts a new one.',
  'coop-open': () => 'A co-op game has no undo, hint, share or review until it is over.',
  'coop-differs': ({ game }) =>
    `This channel already has a ${variant(game.position.grid.length, game.rules)} co-op game. \`/2048 coop\` with no options brings it here.`,
  'coop-in-use': ({ abandonedAt }) =>
    `Only whoever started this game, or a moderator, can end it now. If nobody plays, anyone can ${relativeTime(abandonedAt)}.`,
  blocked: ({ until }) =>
    `A moderator has blocked you from this bot in this server${until === null ? '' : `. That ends ${relativeTime(until)}`}.`,
  'wrong-channel': ({ channelIds }) =>
    `This server plays 2048 in ${channelIds.map(channelMention).join(', ')}. Go there, or play here in private with \`/2048 start private:True\`.`,
  cooldown: ({ seconds }) => `That is a lot of posts at once. Try again in ${counted(seconds, 'second')}.`,
  'too-fast': () => 'Too many presses at once, so this one was not played. Wait a moment.',
  'servers-only': () => 'That works in a server, not in direct messages.',
  'not-moderator': () => 'That needs the Manage Messages permission, or this server’s 2048 moderator role.',
  'not-manager': () => 'Changing the settings needs the Manage Server permission.',
  'bad-duration': ({ text }) =>
    `${quoted(text)} is not a duration of up to ten years. Try \`30m\`, \`12h\`, \`7d\` or \`2w\`, or leave it out to block for good.`,
  'too-many-channels': ({ limit }) => `At most ${limit} channels can be listed. Nothing has changed.`,
  'stale-confirmation': () => 'That question has expired or has been answered. Run the command again.',
  'unknown-control': () => 'This bot does not know that one. `/2048 help` lists what it does.',
};

export function describeRefusal<R extends Reason>(refusal: Refusal<R>): string {
  return WORDS[refusal.refusal](refusal);
}
