import type { Reader, RecordKind, Transaction } from '../../store/store.js';
import type { World } from '../world.js';

/** What export and deletion do with one kind of record that is in a person's index. */
export interface Holding {
  readonly name: string;
  readonly show: (reader: Reader, id: string, userId: string) => Promise<unknown>;
  readonly forget: (world: World, tx: Transaction, id: string, userId: string) => Promise<void>;
}

interface Treatment<T> {
  /** What the person may see of it: never another person's id. Fields named `seed` are dropped anyway. */
  readonly show?: (value: T, userId: string, reader: Reader) => unknown;
  /** Takes the person out of it. */
  readonly forget?: (
    world: World,
    tx: Transaction,
    value: T,
    userId: string,
    id: string,
  ) => void | Promise<void>;
}

/** With no treatment, the record is about one person: it is exported whole, and deleted. */
export function holding<T>(kind: RecordKind<T>, { show, forget }: Treatment<T> = {}): Holding {
  return {
    name: kind.name,
    async show(reader, id, userId) {
      const value = await reader.get(kind, id);
      return value !== undefined && show ? show(value, userId, reader) : value;
    },
    async forget(world, tx, id, userId) {
      const value = await tx.get(kind, id);
      if (value === undefined) return;
      if (forget) await forget(world, tx, value, userId, id);
      else tx.delete(kind, id);
    },
  };
}
