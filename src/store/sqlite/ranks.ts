import type { Position } from '../backend.js';
import { INDEX_END, INDEX_START } from '../keys.js';
import type { Database } from './driver.js';

const LEVELS = 6;
const FAN_OUT = 8;

type Bucket = readonly [score: number, key: string, size: number];

/**
 * Counts for the `rank:` indexes, as a skip list. Each level cuts an index into buckets, and a row holds
 * where one starts and how many entries it has. About one entry in 8 starts a bucket on level 1, one in
 * 8 of those on level 2, and so on, so a rank is a sum of about 8 rows a level at any size.
 */
export class Ranks {
  private readonly sql;

  constructor(database: Database) {
    const onLevel = 'FROM rank_buckets WHERE name = ? AND level = ?';
    const last = (comparison: string): string =>
      `SELECT json_array(score, key, size) ${onLevel} AND (score, key) ${comparison} (?, ?)
       ORDER BY score DESC, key DESC LIMIT 1`;
    const between = '(score, key) >= (?, ?) AND (score, key) < (?, ?)';
    this.sql = {
      holding: database.json<Bucket | null>(last('<=')),
      preceding: database.json<Bucket | null>(last('<')),
      total: database.value<number>(`SELECT total(size) ${onLevel}`),
      sum: database.value<number>(`SELECT total(size) ${onLevel} AND ${between}`),
      count: database.value<number>(`SELECT count(*) FROM index_entries WHERE name = ? AND ${between}`),
      reaching: database.json<readonly [score: number, key: string, skipped: number] | null>(
        `SELECT json_array(score, key, reach - size) FROM (
           SELECT score, key, size, sum(size) OVER (ORDER BY score, key ROWS UNBOUNDED PRECEDING) AS reach
           ${onLevel} AND (score, key) >= (?, ?)
         ) WHERE reach > ? LIMIT 1`,
      ),
      entry: database.json<Position | null>(
        `SELECT json_array(score, key) FROM index_entries WHERE name = ? AND (score, key) >= (?, ?)
         ORDER BY score, key LIMIT 1 OFFSET ?`,
      ),
      save: database.command('INSERT OR REPLACE INTO rank_buckets VALUES (?, ?, ?, ?, ?)'),
      drop: database.command(`DELETE ${onLevel} AND score = ? AND key = ?`),
      dropAll: database.command('DELETE FROM rank_buckets WHERE name = ?'),
    };
  }

  count(index: string): number {
    return this.sql.total(index, LEVELS) ?? 0;
  }

  /** How many entries come before a position. */
  before(index: string, position: Position): number {
    if (position[0] === INDEX_START[0]) return 0;
    if (position[0] === INDEX_END[0]) return this.count(index);
    return this.countFrom(index, INDEX_START, position, LEVELS);
  }

  /** The entry that has `rank` entries before it. */
  at(index: string, rank: number): Position | undefined {
    let from = INDEX_START;
    let left = rank;
    for (let level = LEVELS; level > 0; level--) {
      const bucket = this.sql.reaching(index, level, ...from, left);
      if (!bucket) return undefined;
      from = [bucket[0], bucket[1]];
      left -= bucket[2];
    }
    return this.sql.entry(index, ...from, left) ?? undefined;
  }

  added(index: string, position: Position): void {
    let startsBucket = true;
    for (let level = 1; level <= LEVELS; level++) {
      const [score, key, size] = this.sql.holding(index, level, ...position) ?? [...INDEX_START, 0];
      startsBucket &&= Math.random() < 1 / FAN_OUT;
      const kept = startsBucket ? this.countFrom(index, [score, key], position, level - 1) : size + 1;
      this.sql.save(index, level, score, key, kept);
      if (startsBucket) this.sql.save(index, level, ...position, size + 1 - kept);
    }
  }

  removed(index: string, position: Position): void {
    for (let level = 1; level <= LEVELS; level++) {
      const [score, key, size] = this.sql.holding(index, level, ...position) ?? [...INDEX_START, 1];
      if (score === position[0] && key === position[1]) {
        const previous = this.sql.preceding(index, level, ...position) ?? [...INDEX_START, 0];
        this.sql.drop(index, level, ...position);
        this.sql.save(index, level, previous[0], previous[1], previous[2] + size - 1);
      } else {
        this.sql.save(index, level, score, key, size - 1);
      }
    }
    if (this.count(index) === 0) this.sql.dropAll(index);
  }

  /** Counts the entries from `start`, where a bucket of `topLevel` starts, up to `end`. */
  private countFrom(index: string, start: Position, end: Position, topLevel: number): number {
    let from = start;
    let total = 0;
    for (let level = topLevel; level > 0; level--) {
      const [score, key] = this.sql.holding(index, level, ...end) ?? from;
      total += this.sql.sum(index, level, ...from, score, key) ?? 0;
      from = [score, key];
    }
    return total + (this.sql.count(index, ...from, ...end) ?? 0);
  }
}
