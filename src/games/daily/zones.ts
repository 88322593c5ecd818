import type { Refusal } from '../refusals.js';
import { DAY, MINUTE } from '../time.js';

/** Node lists these places under their former names, which nobody there would type. */
const RENAMED = [
  'America/Argentina/Buenos_Aires',
  'America/Nuuk',
  'Asia/Ho_Chi_Minh',
  'Asia/Kathmandu',
  'Asia/Kolkata',
  'Asia/Yangon',
  'Europe/Kyiv',
];

/** Every zone's offset is a multiple of this. */
const STEP = 15 * MINUTE;

const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  formats.set(timeZone, format);
  return format;
}

/** The date in a zone at an instant, in days since 1 January 1970. */
export function dateIn(zone: string, at: number): number {
  const parts = formatFor(zone).formatToParts(at);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day')) / DAY;
}

/** The instant at which a date ends. It is searched for, since daylight saving can skip midnight itself. */
export function endOfDate(zone: string, date: number): number {
  let within = (date * DAY) / STEP;
  let beyond = ((date + 2) * DAY) / STEP;
  while (beyond - within > 1) {
    const middle = Math.floor((within + beyond) / 2);
    if (dateIn(zone, middle * STEP) > date) beyond = middle;
    else within = middle;
  }
  return beyond * STEP;
}

function simplified(name: string): string {
  return name.trim().toLowerCase().replaceAll(' ', '_');
}

/** The zones whose name holds this text, those whose city starts with it first. */
export function zonesLike(text: string): string[] {
  const wanted = simplified(text);
  const names = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), ...RENAMED]);
  const found = [...names].filter((name) => simplified(name).includes(wanted));
  const leads = (name: string): number => Number(cityOf(name).startsWith(wanted));
  return found.sort((a, b) => leads(b) - leads(a));
}

function cityOf(zone: string): string {
  return simplified(zone.slice(zone.lastIndexOf('/') + 1));
}

/** A zone by its name or its city, in any case. Abbreviations are refused: CST and IST each mean several. */
export function parseZone(text: string): string | Refusal {
  const wanted = simplified(text);
  const listed = zonesLike(text).find((name) => simplified(name) === wanted || cityOf(name) === wanted);
  if (listed !== undefined) return listed;
  try {
    if (wanted.includes('/'))
      return new Intl.DateTimeFormat('en-US', { timeZone: wanted }).resolvedOptions().timeZone;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return { refusal: 'bad-zone', text };
}
