import { DamagedRecordError, StoreUnavailableError } from '../store/errors.js';
import type { Dependencies } from './feature.js';

/** Logs a fault, and gives the message id of the apology that fits it. */
export function reportFault(
  { log, metrics }: Pick<Dependencies, 'log' | 'metrics'>,
  error: unknown,
  during: string,
): string {
  log.error({ err: error, during }, error instanceof Error ? error.message : 'a fault');
  if (error instanceof StoreUnavailableError || error instanceof DamagedRecordError) metrics.storeFault();
  if (error instanceof StoreUnavailableError) return 'apology-unconfirmed';
  return error instanceof DamagedRecordError ? 'apology-damaged' : 'apology-unexpected';
}
