import type { RawRecord } from '../backend.js';
import { asBackupError, linesOf } from './files.js';
import { BackupError, headerSchema, parseRecordLine, Checksum, trailerSchema, VERSION } from './format.js';

/** Each line that is not blank. Its value is undefined if it is not JSON. */
async function* valuesOf(file: string): AsyncGenerator<{ number: number; value: unknown }> {
  let number = 0;
  try {
    for await (const line of linesOf(file)) {
      number++;
      if (line.trim() !== '') yield { number, value: parseJson(line.trim()) };
    }
  } catch (error) {
    throw asBackupError(error, `read ${file}`);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function isBackupOrBlank(file: string): Promise<boolean> {
  for await (const { value } of valuesOf(file)) return headerSchema.safeParse(value).success;
  return true;
}

function checkHeader(file: string, value: unknown): void {
  const { data } = headerSchema.safeParse(value);
  if (!data)
    throw new BackupError(`${file} is not a backup: it does not start with the line that backup writes`);
  if (data.version > VERSION) {
    throw new BackupError(`${file} comes from a newer release (format ${data.version}): upgrade first`);
  }
}

/** The records of a backup. It is whole only if this ends without throwing. */
export async function* readBackup(file: string): AsyncGenerator<RawRecord> {
  const checksum = new Checksum();
  let started = false;
  let badLine: number | undefined;
  let trailer: ReturnType<Checksum['trailer']> | undefined;
  for await (const { number, value } of valuesOf(file)) {
    if (badLine) throw new BackupError(`${file} is damaged: line ${badLine} is not a record`);
    if (trailer) throw new BackupError(`${file} goes on after the end of the backup, at line ${number}`);
    if (!started) {
      checkHeader(file, value);
      started = true;
      continue;
    }
    const entry = parseRecordLine(value);
    if (entry) {
      checksum.add(entry);
      yield entry;
    } else {
      trailer = trailerSchema.safeParse(value).data;
      if (!trailer) badLine = number;
    }
  }
  if (!started) throw new BackupError(`${file} is empty`);
  if (!trailer) throw new BackupError(`${file} is cut short, or its last line is damaged`);
  const { records, sha256 } = checksum.trailer();
  if (records !== trailer.records) {
    throw new BackupError(
      `${file} is damaged: it should hold ${trailer.records} records, and holds ${records}`,
    );
  }
  if (sha256 !== trailer.sha256) {
    throw new BackupError(`${file} has changed since it was written: its checksum does not match`);
  }
}
