import type { APIMessage } from 'discord.js';
import type { Command, Route } from '../../discord/feature.js';
import type { BoardFile } from '../../engine/board-file/parse.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { findShare } from '../../games/shares.js';
import { LABELS } from '../../text/board.js';
import { readBoardFile, readBoardText } from '../board/input.js';
import { chooseVisibility } from '../posting.js';
import { setupFrom, startGame } from './start.js';

const MEDIA = /^(image|video|audio)\//;

/** `play:<share>` */
export const playButton: Route = {
  name: 'play',
  answers: 'public',
  async run(request, services) {
    const shared = await findShare(services.world.store, request.member.scope, request.args[0] ?? '');
    if (isRefusal(shared)) return shared;
    return startGame(request, services, {
      start: shared.grid,
      rules: shared.rules,
      title: shared.title,
      fileMissing: false,
    });
  },
};

export const playMenuEntry: Command = {
  name: LABELS.play,
  answers: 'public',
  async run(request, services) {
    await chooseVisibility(request, services);
    const setup = setupFrom(request.message ? await boardIn(request.message) : { refusal: 'no-board-here' });
    return isRefusal(setup) ? setup : startGame(request, services, setup);
  },
};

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
