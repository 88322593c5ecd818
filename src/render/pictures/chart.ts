import { type Box, fillPanel, fillRounded, type Pen, paintPng, sizeToFit, write } from './canvas.js';
import { THEME } from './palette.js';

export interface ChartPoint {
  readonly move: number;
  /** The score after the move. */
  readonly score: number;
  /** The share of the position's value that the move gave up, from 0 to 1. */
  readonly loss: number;
}

export interface Chart {
  /** In the order played; at least one. */
  readonly points: readonly ChartPoint[];
  /** The moves to mark 1, 2, 3… */
  readonly marked: readonly number[];
  readonly labels: {
    readonly score: string;
    readonly loss: string;
    readonly move: string;
    readonly locale?: string;
  };
}

const WIDTH = 720;
const HEIGHT = 500;
const SCORES: Box = { x: 104, y: 64, width: 580, height: 130 };
const LOSSES: Box = { x: 104, y: 290, width: 580, height: 150 };
const FONT = 22;
const BADGE = 17;
const MAX_BARS = 145;
const LINE_COLOUR = '#7cc4ff';
/** The loss axis ends at the first of these that holds every bar. */
const LOSS_SCALES = [0.1, 0.2, 0.5, 1];

/** Where a move lies along both plots, from 0 to 1. */
type Along = (move: number) => number;

/** The score as a curve, and under it a bar for what each move gave up. */
export function chartPng({ points, marked, labels }: Chart): Uint8Array {
  const first = points[0]?.move ?? 1;
  const last = points.at(-1)?.move ?? first;
  const along: Along = (move) => (move - first + 0.5) / (last - first + 1);
  return paintPng(WIDTH, HEIGHT, (pen) => {
    fillPanel(pen, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, 24);
    const title = {
      size: sizeToFit(pen, labels.loss, FONT + 2, WIDTH - 56),
      colour: THEME.text,
      align: 'left',
    } as const;
    write(pen, labels.score, 28, 32, title);
    write(pen, labels.loss, 28, 236, title);
    paintScores(pen, points, along, labels.locale);
    paintLosses(pen, points, marked, along, Math.min(MAX_BARS, last - first + 1));
    const axis = { size: FONT, colour: THEME.faint } as const;
    const name = (move: number): string => `${labels.move} ${move.toLocaleString(labels.locale ?? 'en')}`;
    write(pen, name(first), LOSSES.x, HEIGHT - 32, { ...axis, align: 'left' });
    write(pen, name(last), LOSSES.x + LOSSES.width, HEIGHT - 32, { ...axis, align: 'right' });
  });
}

function paintAxis(pen: Pen, plot: Box, top: string, bottom: string): void {
  pen.fillStyle = THEME.empty;
  for (const share of [0, 0.5, 1]) pen.fillRect(plot.x, plot.y + plot.height * share - 1, plot.width, 2);
  const size = Math.min(...[top, bottom].map((text) => sizeToFit(pen, text, FONT, plot.x - 20)));
  const style = { size, colour: THEME.faint, align: 'right' } as const;
  write(pen, top, plot.x - 12, plot.y, style);
  write(pen, bottom, plot.x - 12, plot.y + plot.height, style);
}

function paintScores(pen: Pen, points: readonly ChartPoint[], along: Along, locale = 'en'): void {
  const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 3 });
  const low = points.reduce((least, { score }) => Math.min(least, score), 0);
  const high = points.reduce((most, { score }) => Math.max(most, score), low + 1);
  paintAxis(pen, SCORES, compact.format(high), compact.format(low));
  const floor = SCORES.y + SCORES.height;
  const right = SCORES.x + SCORES.width;
  const yOf = (score = 0): number => floor - ((score - low) / (high - low)) * SCORES.height;
  const stride = Math.ceil(points.length / SCORES.width);
  pen.beginPath();
  pen.moveTo(SCORES.x, yOf(points[0]?.score));
  points.forEach(({ move, score }, index) => {
    if (index % stride === 0) pen.lineTo(SCORES.x + along(move) * SCORES.width, yOf(score));
  });
  pen.lineTo(right, yOf(points.at(-1)?.score));
  pen.strokeStyle = LINE_COLOUR;
  pen.lineWidth = 4;
  pen.lineJoin = 'round';
  pen.stroke();
  pen.lineTo(right, floor);
  pen.lineTo(SCORES.x, floor);
  pen.fillStyle = `${LINE_COLOUR}30`;
  pen.fill();
}

/** Where moves outnumber bars, a bar shows the worst of its moves, so that no mistake is averaged away. */
function paintLosses(
  pen: Pen,
  points: readonly ChartPoint[],
  marked: readonly number[],
  along: Along,
  count: number,
): void {
  const barOf = (move: number): number => Math.floor(along(move) * count);
  const bars = Array.from({ length: count }, () => 0);
  for (const { move, loss } of points) bars[barOf(move)] = Math.max(bars[barOf(move)] ?? 0, loss);
  const scale = LOSS_SCALES.find((top) => bars.every((loss) => loss <= top)) ?? 1;
  paintAxis(pen, LOSSES, `${scale * 100}%`, '0');

  const pitch = LOSSES.width / count;
  const width = Math.min(28, pitch * 0.75);
  const floor = LOSSES.y + LOSSES.height;
  const tipOf = (bar: number): Spot => ({
    x: LOSSES.x + (bar + 0.5) * pitch,
    y: floor - ((bars[bar] ?? 0) / scale) * LOSSES.height,
  });
  const markedBars = marked.map(barOf);
  for (let bar = 0; bar < count; bar++) {
    const { x, y } = tipOf(bar);
    pen.fillStyle = markedBars.includes(bar) ? THEME.alarm : THEME.accent;
    pen.fillRect(x - width / 2, y, width, floor - y);
  }
  paintBadges(pen, markedBars.map(tipOf));
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Numbers the tips in order. A badge that would cover another steps aside, with a line to its bar. */
function paintBadges(pen: Pen, tips: readonly Spot[]): void {
  const badges: Spot[] = [];
  for (const tip of tips) {
    const y = tip.y - BADGE + 2;
    const direction = tip.x > WIDTH / 2 ? -1 : 1;
    let x = tip.x;
    while (badges.some((other) => Math.hypot(other.x - x, other.y - y) < 2 * BADGE + 3)) x += direction;
    badges.push({ x, y });
    pen.beginPath();
    pen.moveTo(tip.x, tip.y);
    pen.lineTo(x, y);
    pen.strokeStyle = THEME.alarm;
    pen.lineWidth = 2;
    pen.stroke();
  }
  badges.forEach(({ x, y }, index) => {
    fillRounded(pen, { x: x - BADGE, y: y - BADGE, width: 2 * BADGE, height: 2 * BADGE }, BADGE, THEME.alarm);
    write(pen, String(index + 1), x, y, { size: FONT, colour: THEME.ink, align: 'center' });
  });
}
