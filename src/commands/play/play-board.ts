import type { APIMessage } from 'discord.js';
import type { Command, Route, Services } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import type { BoardFile } from '../../engine/board-file/parse.js';
import { unlessDamaged } from '../../games/damage.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { findShare } from '../../games/shares.js';
import { MESSAGE_LINK } from '../../store/records/display.js';
import { GAME } from '../../store/records/game.js';
import { LABELS } from '../../text/board.js';
import { readBoardFile, readBoardText } from '../board/input.js';
import { chooseVisibility } from '../posting.js';
import { playShare } from '../together/challenge.js';
import { setupFrom, startGame } from './start.js';

const MEDIA = /^(image|video|audio)\//;

/** `play:<share>` */
export const playButton: Route = {
  name: 'play',
  answers: 'private',
  async run(request, services) {
    const share = await findShare(services.world.store, request.member.scope, request.args[0] ?? '');
    if (share) return playShare(request, services, share);
    // A post outlives its record, and still holds the board.
    const refusal = await playMessage(request, services);
    return refusal && refusal.refusal === 'no-board-here' ? { refusal: 'share-gone' } : refusal;
  },
};

export const playMenuEntry: Command = { name: LABELS.play, answers: 'public', run: playMessage };

async function playMessage(request: Request, services: Services): Promise<Refusal | void> {
  const { world } = services;
  const { message, member } = request;
  if (!message) return { refusal: 'no-board-here' };
  const subjectId = (await world.store.get(MESSAGE_LINK, message.id))?.subjectId;
  if (subjectId !== undefined) {
    const share = await findShare(world.store, member.scope, subjectId);
    if (share) return playShare(request, services, share);
    // A copy of a contest's board would be a hint on it, two taps away.
    const game = await unlessDamaged(world.store.get(GAME, subjectId));
    const refusal = game && (await world.modes[game.mode]?.forbids?.(world, world.store, game, 'share'));
    if (refusal) return refusal;
  }
  await chooseVisibility(request, services);
  const setup = setupFrom(await boardIn(message));
  return isRefusal(setup) ? setup : startGame(request, services, setup);
}

/** An attached board comes first, since a file carries its title and rules; then the message's own text. */
async function boardIn({ attachments, content }: APIMessage): Promise<BoardFile | Refusal> {
  const hasCodeBlock = content.includes('```');
  // A file's stated type may be wrong, so pictures are passed over only when there is something else to read.
  const others = attachments.filter(({ content_type: type }) => !MEDIA.test(type ?? ''));
  const files = await Promise.all(
    (others.length > 0 || hasCodeBlock ? others : attachments).map(readBoardFile),
  );
  const [board, ...more] = files.filter((file): file is BoardFile => !isRefusal(file));
  if (board)
    return more.every(({ grid }) => grid.join() === board.grid.join())
      ? board
      : { refusal: 'several-boards' };
  const written = readBoardText(content, null);
  return hasCodeBlock || !isRefusal(written) ? written : (files[0] ?? { refusal: 'no-board-here' });
}
