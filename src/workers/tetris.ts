import { parseTetris, type TetrisOptions, type TetrisProblem } from '../engine/tetris/parse.js';
import { tetrisLetters } from '../render/tetris-letters.js';
import { ifCanvas } from './with-canvas.js';

export interface TetrisDrawing {
  readonly width: number;
  readonly height: number;
  readonly pieces: number;
  readonly letters: string;
  readonly svg: Uint8Array;
  /** Null where canvas is not installed. */
  readonly png: Uint8Array | null;
}

/** Reads the placements here too: the largest board has ten thousand pieces. */
export async function drawTetris(
  request: TetrisOptions & { readonly input: Uint8Array | string },
): Promise<TetrisDrawing | { readonly problem: TetrisProblem }> {
  const parsed = parseTetris(request.input, request);
  if (!parsed.ok) return { problem: parsed.problem };
  const { board } = parsed;
  const picture = await ifCanvas(() => import('../render/pictures/tetris.js'));
  // The picture's memory is freed at once and the SVG's is not, so this order has the lower peak.
  const png = picture?.tetrisPng(board) ?? null;
  return {
    width: board.width,
    height: board.height,
    pieces: board.pieces.length,
    letters: tetrisLetters(board),
    svg: new TextEncoder().encode(board.draw()),
    png,
  };
}
