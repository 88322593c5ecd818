/** Every picture stands on this panel, whose rim sets it off from a dark theme as well as a light one. */
export const THEME = {
  panel: '#23263a',
  rim: '#4a5078',
  empty: '#31354f',
  text: '#ffffff',
  faint: '#aab0d0',
  ink: '#1f2133',
  accent: '#ffc53d',
  alarm: '#ff6b6b',
} as const;

export interface TileColours {
  readonly fill: string;
  readonly ink: string;
}

const light = (fill: string): TileColours => ({ fill, ink: THEME.ink });
const deep = (fill: string): TileColours => ({ fill, ink: THEME.text });

/** From 2 to 131072. Neighbours differ in lightness as well as hue, for colour-blind players. */
const POWERS_OF_TWO: readonly TileColours[] = [
  light('#f4efe6'),
  light('#f3d9a4'),
  light('#ffb066'),
  light('#ff8552'),
  deep('#e0434c'),
  deep('#b52a6f'),
  light('#d9a6ff'),
  deep('#7c52e8'),
  light('#7cc4ff'),
  deep('#1f6fe0'),
  light('#ffd21f'),
  light('#4fdc9a'),
  deep('#0b8577'),
  light('#b9ec4d'),
  light('#ff8fc7'),
  light('#45e3ea'),
  deep('#c2410c'),
];

/** Successive multiples of this angle stay as far apart on the colour wheel as any can. */
const GOLDEN_ANGLE = 137.508;
const HUE_PER_DOUBLING = 47;

/** Other tiles take a hue from their odd factor, turned at each doubling. Negative ones are dark. */
export function tileColours(tile: number): TileColours {
  let odd = Math.abs(tile);
  let doublings = 0;
  while (odd > 0 && odd % 2 === 0) {
    odd /= 2;
    doublings++;
  }
  const usual = tile > 0 && odd === 1 ? POWERS_OF_TWO[doublings - 1] : undefined;
  if (usual) return usual;
  const hue = Math.round(((odd + 1) / 2) * GOLDEN_ANGLE + doublings * HUE_PER_DOUBLING + 250) % 360;
  const shade = (doublings + ((odd - 1) / 2) * 2) % 3;
  return tile > 0
    ? light(`hsl(${hue}, ${45 + shade * 10}%, ${78 - shade * 5}%)`)
    : deep(`hsl(${hue}, 70%, ${24 + shade * 3}%)`);
}
