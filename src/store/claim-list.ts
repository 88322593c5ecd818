import { z } from 'zod';
import { isBeaconLit, machineId } from './beacon.js';
import { DamagedRecordError } from './errors.js';
import { keyOf } from './keys.js';
import type { Reader, RecordKind, Transaction } from './store.js';

export const LEASE_MS = 15_000;

const claimSchema = z.object({
  token: z.string().regex(/^[0-9a-f]{24}$/),
  count: z.int().positive(),
  ids: z.array(z.int().nonnegative()),
  host: z.string(),
  pid: z.int(),
  /** Null if the holder has no beacon. */
  machine: z.string().nullable(),
  renewedAt: z.int(),
});

export type Claim = z.infer<typeof claimSchema>;

/** One record holds every claim, so that one revision guards against any overlap. */
const claimList: RecordKind<Claim[]> = { name: 'shard-claims', version: 1, schema: z.array(claimSchema) };
const ID = 'all';
export const CLAIMS_KEY = keyOf(claimList, ID);

/** A damaged list counts as empty: those who hold claims write them again within seconds. */
export async function readClaims(reader: Reader): Promise<Claim[]> {
  try {
    return (await reader.get(claimList, ID)) ?? [];
  } catch (error) {
    if (error instanceof DamagedRecordError) return [];
    throw error;
  }
}

export function writeClaims(tx: Transaction, claims: Claim[]): void {
  tx.delete(claimList, ID);
  if (claims.length > 0) tx.put(claimList, ID, claims);
}

/** Undefined for a holder on another machine. */
export async function isRunning({ machine, token }: Claim): Promise<boolean | undefined> {
  return machine === (await machineId()) ? isBeaconLit(token) : undefined;
}

export function holderOf({ pid, host }: Claim): string {
  return `process ${pid} on ${host}`;
}
