import type { Position, Span } from '../backend.js';
import type { IndexEntry } from '../store.js';
import type { Database } from './driver.js';
import { Ranks } from './ranks.js';

function isRanked(index: string): boolean {
  return index.startsWith('rank:');
}

/** Every method must run inside a transaction. */
export class Indexes {
  private readonly sql;
  private readonly ranks: Ranks;

  constructor(database: Database) {
    const page = (order: string): string =>
      `SELECT json_group_array(json_array(score, key)) FROM (
         SELECT score, key FROM index_entries
         WHERE name = ? AND (score, key) >= (?, ?) AND (score, key) < (?, ?)
         ORDER BY score ${order}, key ${order} LIMIT ? OFFSET ?)`;
    this.ranks = new Ranks(database);
    this.sql = {
      ascending: database.json<Position[]>(page('ASC')),
      descending: database.json<Position[]>(page('DESC')),
      count: database.value<number>('SELECT count(*) FROM index_entries WHERE name = ?'),
      before: database.value<number>(
        'SELECT count(*) FROM index_entries WHERE name = ? AND (score, key) < (?, ?)',
      ),
      score: database.json<number | null>(
        'SELECT json_quote(score) FROM index_entries WHERE key = ? AND name = ?',
      ),
      entries: database.json<[index: string, score: number][]>(
        'SELECT json_group_array(json_array(name, score)) FROM index_entries WHERE key = ?',
      ),
      insert: database.command('INSERT INTO index_entries VALUES (?, ?, ?)'),
      remove: database.command('DELETE FROM index_entries WHERE name = ? AND score = ? AND key = ?'),
    };
  }

  entriesOf(key: string): IndexEntry[] {
    return this.sql.entries(key).map(([index, score]) => ({ index, score }));
  }

  /** Compares with what is stored, not with the old record, which may be damaged. */
  update(key: string, wanted: readonly IndexEntry[]): void {
    const missing = new Map(wanted.map(({ index, score }) => [index, score]));
    for (const [index, score] of this.sql.entries(key)) {
      if (missing.get(index) === score) {
        missing.delete(index);
      } else {
        this.sql.remove(index, score, key);
        if (isRanked(index)) this.ranks.removed(index, [score, key]);
      }
    }
    for (const [index, score] of missing) {
      this.sql.insert(index, score, key);
      if (isRanked(index)) this.ranks.added(index, [score, key]);
    }
  }

  range(index: string, span: Span): Position[] {
    const page = span.offset > 0 && isRanked(index) ? this.withoutOffset(index, span) : span;
    if (!page) return [];
    const query = page.descending ? this.sql.descending : this.sql.ascending;
    return query(index, ...page.from, ...page.to, page.limit, page.offset);
  }

  count(index: string): number {
    return isRanked(index) ? this.ranks.count(index) : (this.sql.count(index) ?? 0);
  }

  rank(index: string, key: string): number | undefined {
    const score = this.sql.score(key, index);
    if (score === null) return undefined;
    return isRanked(index) ? this.ranks.before(index, [score, key]) : this.sql.before(index, score, key);
  }

  /** Moves the near end of the span past the entries that the offset skips. */
  private withoutOffset(index: string, span: Span): Span | undefined {
    const start = this.ranks.before(index, span.descending ? span.to : span.from);
    const rank = span.descending ? start - span.offset : start + span.offset;
    const position = rank < 0 ? undefined : this.ranks.at(index, rank);
    return position && { ...span, offset: 0, [span.descending ? 'to' : 'from']: position };
  }
}
