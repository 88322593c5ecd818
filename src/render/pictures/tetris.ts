import type { TetrominoBoard } from '../../engine/tetris/board.js';
import { CELLS } from '../../engine/tetris/tetromino.js';
import { type Box, fillPanel, type Pen, paintPng, write } from './canvas.js';
import { THEME } from './palette.js';

const MAX_CELL = 56;
const MAX_BOARD_PIXELS = 1200;
const GRID_LINE = '#dcdfea';
/** Every so many cells is numbered: the first of these that leaves the numbers room. */
const LABEL_STEPS = [1, 2, 5, 10, 20, 50];

interface Layout {
  readonly cell: number;
  readonly font: number;
  readonly area: Box;
  readonly width: number;
  readonly height: number;
}

export function tetrisLayout({ width, height }: Pick<TetrominoBoard, 'width' | 'height'>): Layout {
  const longest = Math.max(width, height);
  const cell = Math.min(MAX_CELL, Math.floor(MAX_BOARD_PIXELS / longest));
  const font = Math.max(20, Math.round((longest * cell) / 40));
  const left = Math.round(font * (1.3 + 0.65 * String(height - 1).length));
  const margin = Math.round(font * 1.2);
  const area = { x: left, y: margin, width: width * cell, height: height * cell };
  return { cell, font, area, width: left + area.width + margin, height: margin + area.height + 2 * font };
}

/** The SVG's white board and colours, with each piece outlined as one and the coordinates alongside. */
export function tetrisPng(board: TetrominoBoard): Uint8Array {
  const layout = tetrisLayout(board);
  const { width, height } = layout;
  return paintPng(width, height, (pen) => {
    fillPanel(pen, { x: 0, y: 0, width, height }, layout.font);
    paintGrid(pen, layout);
    paintInk(pen, board, layout);
    paintPieces(pen, board, layout);
    paintCoordinates(pen, board, layout);
  });
}

function paintGrid(pen: Pen, { area, cell }: Layout): void {
  pen.fillStyle = 'white';
  pen.fillRect(area.x, area.y, area.width, area.height);
  pen.fillStyle = GRID_LINE;
  for (let x = cell; x < area.width; x += cell) pen.fillRect(area.x + x, area.y, 1, area.height);
  for (let y = cell; y < area.height; y += cell) pen.fillRect(area.x, area.y + y, area.width, 1);
}

/** What the pieces leave of this is their outlines. Canvas keeps every call in memory, so a run of cells is one. */
function paintInk(pen: Pen, board: TetrominoBoard, { area, cell }: Layout): void {
  pen.fillStyle = THEME.ink;
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const first = x;
      while (board.pieceAt(x, y)) x++;
      if (x > first)
        pen.fillRect(area.x + first * cell, area.y + area.height - (y + 1) * cell, (x - first) * cell, cell);
    }
  }
}

function paintPieces(pen: Pen, board: TetrominoBoard, { area, cell }: Layout): void {
  const edge = cell >= 24 ? 2 : 1;
  for (const piece of board.pieces) {
    for (const index of CELLS) {
      const [x, y] = [piece.getX(index), piece.getY(index)];
      const left = area.x + x * cell;
      const top = area.y + area.height - (y + 1) * cell;
      const edgeTowards = (dx: number, dy: number): number =>
        board.pieceAt(x + dx, y + dy) === piece ? 0 : edge;
      const [west, east, north, south] = [
        edgeTowards(-1, 0),
        edgeTowards(1, 0),
        edgeTowards(0, 1),
        edgeTowards(0, -1),
      ];
      pen.fillStyle = piece.color();
      pen.fillRect(left + west, top + north, cell - west - east, cell - north - south);
      if (edge > 1) {
        pen.fillStyle = '#00000026';
        pen.fillRect(left, top, 1, cell);
        pen.fillRect(left, top, cell, 1);
      }
    }
  }
}

function paintCoordinates(pen: Pen, board: TetrominoBoard, { area, cell, font }: Layout): void {
  const digits = String(Math.max(board.width, board.height) - 1).length;
  const step = LABEL_STEPS.find((cells) => cells * cell >= font * (0.6 + 0.65 * digits)) ?? 100;
  const style = { size: font, colour: THEME.faint };
  const bottom = area.y + area.height;
  for (let x = 0; x < board.width; x += step) {
    write(pen, String(x), area.x + (x + 0.5) * cell, bottom + font, { ...style, align: 'center' });
  }
  for (let y = 0; y < board.height; y += step) {
    write(pen, String(y), area.x - font / 2, bottom - (y + 0.5) * cell, { ...style, align: 'right' });
  }
}
