/** The side of a cell, and the margin to the left of the board and above it. */
const CELL = 50;
/** The canvas never shrinks below that of a board with this side. */
const SMALLEST_CANVAS_SIDE = 10;
/** The picture is this much larger than its view box. */
const STRETCH = 20;

export function cellSvg(x: number, y: number, color: string): string {
  return `<rect fill="${color}" stroke="black" x="${x * CELL}" y="${y * CELL}" width="${CELL}" height="${CELL}"/>\n`;
}

/** The whole document round the pieces' SVG. The odd spaces are part of the format. */
export function boardSvg(width: number, height: number, pieces: string): string {
  const viewWidth = (Math.max(width, SMALLEST_CANVAS_SIDE) + 1) * CELL;
  const viewHeight = (Math.max(height, SMALLEST_CANVAS_SIDE) + 1) * CELL;
  return [
    '<?xml version="1.0" encoding="utf-8"  standalone="no"?>',
    '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" ',
    '"http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd"> ',
    `<svg width="${viewWidth + STRETCH}" height="${viewHeight + STRETCH}" viewBox="0 0 ${viewWidth} ${viewHeight}" `,
    'xmlns="http://www.w3.org/2000/svg" ',
    'xmlns:xlink="http://www.w3.org/1999/xlink" >',
    `<g transform="matrix(1,0,0,-1,${CELL},${viewHeight})">`,
    `<rect fill="white" stroke="black" x="0" y="0"  width="${width * CELL}" height="${height * CELL}"/>`,
    `${pieces}</g>`,
    '</svg>\n',
  ].join('\n');
}
