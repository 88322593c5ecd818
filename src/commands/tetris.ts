import { download } from '../discord/download.js';
import type { Command, Feature } from '../discord/feature.js';
import { MAX_CONTENT, type Message, type Upload } from '../discord/message.js';
import type { Request } from '../discord/request.js';
import { DISCORD_LIMITS } from '../engine/board-file/limits.js';
import { isRefusal } from '../games/refusals.js';
import { codeBlock, lines } from '../text/format.js';
import { TETRIS, tetrisHeading, tetrisRefusal } from '../text/tetris.js';
import type { TetrisDrawing } from '../workers/tetris.js';
import { fileOption, textOption } from './options.js';
import { allowPublicPost } from './posting.js';
import { explainWorkFailure } from './work-failure.js';

const { maxBytes } = DISCORD_LIMITS;

/** It keeps the member's turn until it answers, so each member has one drawing in the pool at most. */
const command: Command = {
  name: 'tetris',
  description: TETRIS.description,
  options: [fileOption('config', TETRIS.config), textOption('pieces', TETRIS.pieces)],
  answers: 'public',
  async run(request, deps) {
    const tell = async (text: string): Promise<void> => {
      await request.respond.reply(text);
    };
    const attachment = request.attachment('config');
    const typed = request.string('pieces');
    if (attachment && typed !== undefined) return tell(TETRIS.twoInputs);
    const input = attachment ? await download(attachment, maxBytes) : typed;
    if (input === undefined) return tell(TETRIS.usage);
    if (isRefusal(input)) return input;

    const drawing = await deps.service.workers
      .run('tetris', { input, maxBytes, typed: !attachment })
      .catch((error: unknown) => explainWorkFailure(deps, error, request.name));
    if (typeof drawing === 'string') return tell(drawing);
    if ('problem' in drawing) return tell(tetrisRefusal(drawing.problem));
    const message = drawingMessage(request, drawing);
    if (!message) return tell(TETRIS.cannotShow);
    const refusal = await allowPublicPost(request, deps);
    if (refusal) return refusal;
    await request.respond.reply(message, 'public');
  },
};

export const tetris: Feature = { commands: [command] };

/** Null if the board can be shown neither as letters nor in a file. */
function drawingMessage(request: Request, drawing: TetrisDrawing): Message | null {
  const { png, svg, letters } = drawing;
  const heading = tetrisHeading(drawing);
  const wanted: Upload[] = [
    ...(png ? [{ name: 'tetris.png', data: png, altText: heading }] : []),
    { name: 'tetris.svg', data: svg },
  ];
  const canAttach = request.botCan('AttachFiles');
  const files = wanted.filter(
    ({ data }) => canAttach && data.length <= request.interaction.attachment_size_limit,
  );
  const shortfall = files.length < wanted.length ? TETRIS.fileLeftOut : !png && TETRIS.noPicture;
  const note = canAttach ? shortfall : TETRIS.cannotAttach;
  const content = lines(heading, codeBlock(letters), note);
  if (content.length <= MAX_CONTENT) return { content, files };
  return files.length === 0 ? null : { content: lines(heading, note), files };
}
