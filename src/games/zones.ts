import { rawTimeZones } from '@vvo/tzdb';
import { DateTime, FixedOffsetZone, IANAZone } from 'luxon';
import type { Refusal } from './refusals.js';
import { DAY } from './time.js';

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

/** Without case, accents or underscores. */
function simplified(name: string): string {
  return name.normalize('NFD').replaceAll(/\p{M}/gu, '').replaceAll('_', ' ').trim().toLowerCase();
}

/** A zone by one of the names that people know it by. */
export interface Place {
  readonly name: string;
  readonly zone: string;
}

let knownPlaces: readonly Place[] | undefined;

/** Every zone under its own name, and then under those of its main cities. */
function places(): readonly Place[] {
  if (knownPlaces) return knownPlaces;
  const zones = new Set([
    'UTC',
    ...rawTimeZones.map(({ name }) => name),
    ...Intl.supportedValuesOf('timeZone'),
  ]);
  knownPlaces = [
    ...[...zones].map((zone) => ({ name: zone.slice(zone.lastIndexOf('/') + 1), zone })),
    ...rawTimeZones.flatMap(({ name: zone, mainCities }) => mainCities.map((name) => ({ name, zone }))),
  ];
  return knownPlaces;
}

/** A fixed offset, from text such as `GMT`, `UTC+2` or `gmt -03:30`. Zones run from UTC−12 to UTC+14. */
function offsetZone(text: string): string | undefined {
  const written = text.replaceAll(' ', '').replace('−', '-').replace(/^gmt/i, 'UTC');
  const zone = /^utc(\+14(:00)?|-12(:00)?|(\+1[23]|[+-](0?\d|1[01]))(:[0-5]\d)?)?$/i.test(written)
    ? FixedOffsetZone.parseSpecifier(written)
    : null;
  return zone?.name;
}

/** The zones with this text in their name or in a city's. Those with a city that starts with it come first. */
export function zonesLike(text: string): Place[] {
  const offset = offsetZone(text);
  if (offset !== undefined) return [{ name: offset, zone: offset }];
  const wanted = simplified(text);
  const leads = ({ name }: Place): number => Number(simplified(name).startsWith(wanted));
  const found = places()
    .filter(({ name, zone }) => simplified(name).includes(wanted) || simplified(zone).includes(wanted))
    .sort((a, b) => leads(b) - leads(a));
  return found.filter((place, index) => found.findIndex(({ zone }) => zone === place.zone) === index);
}

/** A zone by its name, a city or an offset. Other abbreviations are refused, since CST and IST each mean several. */
export function parseZone(text: string): string | Refusal {
  const wanted = simplified(text);
  const named = offsetZone(text) ?? places().find(({ zone }) => simplified(zone) === wanted)?.zone;
  if (named !== undefined && DateTime.now().setZone(named).isValid) return named;
  const byCity = places().filter(
    ({ name, zone }) => simplified(name) === wanted && IANAZone.isValidZone(zone),
  );
  // Two names for one zone, such as Kyiv and Kiev, count as one.
  const zones = [...new Map(byCity.toReversed().map(({ zone }) => [canonical(zone), zone])).values()];
  if (zones.length > 1) return { refusal: 'ambiguous-zone', text, zones: zones.sort() };
  const alias = wanted.replaceAll(' ', '_');
  return (
    zones[0] ??
    (alias.includes('/') && IANAZone.isValidZone(alias) ? canonical(alias) : { refusal: 'bad-zone', text })
  );
}

function canonical(timeZone: string): string {
  return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
}
