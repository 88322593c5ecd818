import type { IndexHit, Reader, RecordKind, Transaction } from '../../store/store.js';
import type { GameService } from '../service.js';

/** Changes one record inside a transaction, for the person with this id. */
type Step = (service: GameService, tx: Transaction, id: string, userId: string) => Promise<void>;
type StepWith<T> = (
  service: GameService,
  tx: Transaction,
  value: T,
  userId: string,
  id: string,
) => void | Promise<void>;

/** What export, deletion and a moderator's purge do with one kind of record that names a person. */
export interface PersonalData {
  readonly name: string;
  readonly show: (reader: Reader, id: string, userId: string) => Promise<unknown>;
  readonly forget: Step;
  readonly purge: Step;
}

interface Treatment<T> {
  /** What the person may see of it, which is never another person's id. Fields named `seed` are dropped anyway. */
  readonly show?: (value: T, userId: string, reader: Reader) => unknown;
  /** Takes the person out of it. */
  readonly forget?: StepWith<T>;
  /** Withdraws it from public view. */
  readonly purge?: StepWith<T>;
}

/** By default a record is exported whole, deleted whole, and left alone by a purge. */
export function personalData<T>(kind: RecordKind<T>, treatment: Treatment<T> = {}): PersonalData {
  const { show, purge, forget = (_service, tx, _value, _userId, id) => tx.delete(kind, id) } = treatment;
  const stepOf =
    (change?: StepWith<T>): Step =>
    async (service, tx, id, userId) => {
      const value = change && (await tx.get(kind, id));
      if (value !== undefined) await change?.(service, tx, value, userId, id);
    };
  return {
    name: kind.name,
    async show(reader, id, userId) {
      const value = await reader.get(kind, id);
      return value !== undefined && show ? show(value, userId, reader) : value;
    },
    forget: stepOf(forget),
    purge: stepOf(purge),
  };
}

export function treatmentOf(service: GameService, { kind }: IndexHit): PersonalData {
  const found = [service, ...service.frontEnds]
    .flatMap(({ personalData }) => personalData)
    .find(({ name }) => name === kind);
  if (!found)
    throw new Error(`records of the kind ${kind} name a person, but are not listed as personal data`);
  return found;
}
