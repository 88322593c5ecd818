import { realpathSync, statSync } from 'node:fs';
import { type Database, openDatabase } from './driver.js';

/** SQLite truncates the log to this size when it reuses it, so a longer log means that a checkpoint is due. */
const LOG_BYTES = 4 * 2 ** 20;

/**
 * Copies the write-ahead log into the main file, in place of SQLite's automatic checkpoints. Older SQLite,
 * such as libsql's, can corrupt the file if one process commits while another checkpoints. So our
 * connection holds the write lock meanwhile. A connection in a transaction cannot checkpoint, so a second one does.
 */
export class Checkpointer {
  private readonly log: string;
  private readonly second: Database;

  constructor(
    file: string,
    private readonly database: Database,
  ) {
    this.log = `${realpathSync(file)}-wal`;
    database.exec(`PRAGMA journal_size_limit = ${LOG_BYTES}`);
    this.second = openDatabase(file);
  }

  checkpointIfDue(): void {
    if ((statSync(this.log, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES) this.checkpoint();
  }

  /** Leaves the main file complete, and the log without the deleted records that it held. */
  close(): void {
    this.checkpoint();
    // This write changes nothing, but it makes the log start over.
    this.database.tryExec('PRAGMA journal_size_limit = 0; PRAGMA application_id = 0');
    this.second.close();
  }

  private checkpoint(): void {
    try {
      this.database.exec('BEGIN IMMEDIATE');
      this.second.exec('PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(PASSIVE)');
    } catch {
      // The records are as safe in the log, and the next commit tries again.
    }
    this.database.tryExec('ROLLBACK');
  }
}
