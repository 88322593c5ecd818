/** The store is locked, full, down or too slow. A write may or may not have landed. */
export class StoreUnavailableError extends Error {
  override readonly name = 'StoreUnavailableError';
}

/** A record exists but cannot be read. It is left as it is. */
export class DamagedRecordError extends Error {
  override readonly name = 'DamagedRecordError';

  constructor(
    readonly key: string,
    reason: string,
  ) {
    super(`the record ${key} cannot be read: ${reason}`);
  }
}
