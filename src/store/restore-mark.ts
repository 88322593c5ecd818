import { z } from 'zod';
import { StoreSetupError } from './errors.js';
import type { Reader, RecordKind } from './store.js';

/** The record `restore:unfinished` stands from before a restore's first write until after its last. */
export const restoreMark: RecordKind<true> = { name: 'restore', version: 1, schema: z.literal(true) };
export const UNFINISHED = 'unfinished';

export async function assertWhole(reader: Reader): Promise<void> {
  if (await reader.get(restoreMark, UNFINISHED)) {
    throw new StoreSetupError(
      'the store holds part of a restore that has not finished: run the restore again',
    );
  }
}
