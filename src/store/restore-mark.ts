import { z } from 'zod';
import { StoreSetupError } from './errors.js';
import { keyOf } from './keys.js';
import type { Reader, RecordKind } from './store.js';

/** This record exists while a restore is under way, so that a store that is half restored is not used. */
export const restoreMark: RecordKind<true> = { name: 'restore', version: 1, schema: z.literal(true) };
export const UNFINISHED = 'unfinished';
export const MARK_KEY = keyOf(restoreMark, UNFINISHED);

export function unfinishedRestore(): StoreSetupError {
  return new StoreSetupError(
    'the store holds part of a restore that has not finished: run the restore again',
  );
}

export async function assertNoUnfinishedRestore(reader: Reader): Promise<void> {
  if (await reader.get(restoreMark, UNFINISHED)) throw unfinishedRestore();
}
