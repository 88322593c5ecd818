import { DateTime, IANAZone } from 'luxon';
import type { Refusal } from './refusals.js';
import { DAY } from './time.js';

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

/** The date in a zone at an instant, in days since 1 January 1970. */
export function dateIn(zone: string, at: number): number {
  const { year, month, day } = DateTime.fromMillis(at, { zone });
  return Date.UTC(year, month - 1, day) / DAY;
}

/** The instant at which a date ends in a zone. */
export function endOfDate(zone: string, date: number): number {
  return DateTime.fromMillis((date + 1) * DAY, { zone: 'UTC' })
    .setZone(zone, { keepLocalTime: true })
    .toMillis();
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
  if (!wanted.includes('/') || !IANAZone.isValidZone(wanted)) return { refusal: 'bad-zone', text };
  return new Intl.DateTimeFormat('en-US', { timeZone: wanted }).resolvedOptions().timeZone;
}
