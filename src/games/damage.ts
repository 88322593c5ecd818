import { DamagedRecordError } from '../store/errors.js';

/**
 * For work that can go on without a record that it cannot read, such as starting a new game beside a
 * damaged one. The record stays as it is, and is reported whenever it is asked for in its own right.
 */
export async function unlessDamaged<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof DamagedRecordError) return undefined;
    throw error;
  }
}
