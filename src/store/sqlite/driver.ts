import { createRequire } from 'node:module';
import { reasonOf, StoreSetupError } from '../errors.js';

type Parameter = string | number | Uint8Array;

interface NativeStatement {
  get(...parameters: unknown[]): unknown;
  run(...parameters: unknown[]): unknown;
  raw(): NativeStatement;
}

interface NativeDatabase {
  exec(sql: string): void;
  prepare(sql: string): NativeStatement;
  close(): void;
}

type NativeConstructor = new (path: string) => NativeDatabase;

/** What both drivers do alike. Statements are prepared once. */
export interface Database {
  /** Use this to begin and end transactions: libsql leaves a prepared statement running if it is busy. */
  exec(sql: string): void;
  /** For a statement whose failure does no harm, such as a ROLLBACK that SQLite has already made. */
  tryExec(sql: string): void;
  command(sql: string): (...parameters: Parameter[]) => void;
  /** For a query of one column. Gives its first value, or undefined if there is no row. */
  value<T>(sql: string): (...parameters: Parameter[]) => T | undefined;
  /** For a query whose one value is JSON. Many rows cost less this way than one by one. */
  json<T>(sql: string): (...parameters: Parameter[]) => T;
  close(): void;
}

const require = createRequire(import.meta.url);

function loadBuiltIn(): NativeConstructor | undefined {
  // Some versions of Node call the module experimental as it loads, which tells a host nothing useful.
  const emitWarning: unknown = Reflect.get(process, 'emitWarning');
  process.emitWarning = () => {};
  try {
    return (require('node:sqlite') as { DatabaseSync: NativeConstructor }).DatabaseSync;
  } catch {
    return undefined;
  } finally {
    Reflect.set(process, 'emitWarning', emitWarning);
  }
}

function loadLibsql(): NativeConstructor {
  try {
    return require('libsql') as NativeConstructor;
  } catch (error) {
    const [reason] = reasonOf(error).split('\n');
    throw new StoreSetupError(`SQLite needs Node 22.13 or later, or the optional package libsql (${reason})`);
  }
}

/** After an error, libsql ignores new parameters and runs with the old, so the statement is made afresh. */
function prepared<T>(
  prepare: () => NativeStatement,
  use: (statement: NativeStatement, parameters: Parameter[]) => T,
): (...parameters: Parameter[]) => T {
  let statement: NativeStatement | undefined = prepare();
  return (...parameters) => {
    try {
      statement ??= prepare();
      return use(statement, parameters);
    } catch (error) {
      statement = undefined;
      throw error;
    }
  };
}

export function openDatabase(path: string): Database {
  const BuiltIn = loadBuiltIn();
  const native = new (BuiltIn ?? loadLibsql())(path);

  function value<T>(sql: string): (...parameters: Parameter[]) => T | undefined {
    return prepared(
      () => (BuiltIn ? native.prepare(sql) : native.prepare(sql).raw()),
      (statement, parameters) =>
        BuiltIn
          ? Object.values((statement.get(...parameters) ?? {}) as Record<string, T>)[0]
          : (statement.get(parameters) as T[] | undefined)?.[0],
    );
  }

  return {
    exec: (sql) => native.exec(sql),
    tryExec(sql) {
      try {
        native.exec(sql);
      } catch {}
    },
    command: (sql) =>
      prepared(
        () => native.prepare(sql),
        (statement, parameters) => (BuiltIn ? statement.run(...parameters) : statement.run(parameters)),
      ),
    value,
    json<T>(sql: string) {
      const query = value<string>(sql);
      return (...parameters) => JSON.parse(query(...parameters) ?? 'null') as T;
    },
    close: () => native.close(),
  };
}

const BUSY = 5;
const LOCKED = 6;

/** Each driver has its own name for SQLite's result code, whose low byte gives the kind of error. */
export function isLocked(error: unknown): boolean {
  const { errcode, rawCode } = error as { errcode?: number; rawCode?: number };
  return [BUSY, LOCKED].includes((errcode ?? rawCode ?? 0) & 0xff);
}
