import { WEIGHT_COUNT } from './tuples.js';

// A group is the 16 weights that differ only in the sixth cell. Most of them equal the group's base weight,
// so its record holds a mask of those that do not, then the base, then those weights in order.
// Groups that are all zero share the record at 0.

/** One network's weights. Both arrays are shared memory, so sending them to a worker copies nothing. */
export interface Tables {
  /** Where each group's record starts. */
  readonly starts: Int32Array;
  readonly records: Int16Array;
}

const BIT_COUNTS = new Uint8Array(1 << 16);
for (let mask = 1; mask < BIT_COUNTS.length; mask++)
  BIT_COUNTS[mask] = (BIT_COUNTS[mask >> 1] ?? 0) + (mask & 1);

export const groupOf = (index: number): number => ((index >>> 4) & 0xff00000) | (index & 0xfffff);
const sixthCellOf = (index: number): number => (index >>> 20) & 15;

/** Where a weight is in its group's record: in a place of its own if it is in the mask, else at the base. */
export function offsetIn(mask: number, index: number): number {
  // The mask's bits up to this weight's own, which lands at bit 15.
  const bits = (mask << (15 - sixthCellOf(index))) & 0xffff;
  return 1 + ((BIT_COUNTS[bits] ?? 0) & -(bits >>> 15));
}

const HAS_BASE = 1 << 16;
const recordLength = (group: number): number => (group === 0 ? 0 : 2 + (BIT_COUNTS[group & 0xffff] ?? 0));

/** Takes a network in the file's order: the bases' indices, their amounts, then the same for corrections. */
export class TablesBuilder {
  /** Until the records are laid out, this holds each group's base in its high half and mask in its low half. */
  private readonly starts = new Int32Array(new SharedArrayBuffer((WEIGHT_COUNT / 16) * 4));
  private tables: Tables | undefined;
  private lastBase = -1;
  private lastCorrection = -1;

  markBase(index: number): void {
    this.starts[groupOf(index)] = HAS_BASE;
  }

  addBase(amount: number): void {
    this.lastBase = this.starts.indexOf(HAS_BASE, this.lastBase + 1);
    this.starts[this.lastBase] = amount << 16;
  }

  markCorrection(index: number): void {
    this.starts[groupOf(index)] = (this.starts[groupOf(index)] ?? 0) | (1 << sixthCellOf(index));
  }

  addCorrection(amount: number): void {
    const { starts, records } = this.tables ?? this.finish();
    for (let index = this.lastCorrection + 1; index < WEIGHT_COUNT; index++) {
      const start = starts[groupOf(index)] ?? 0;
      const mask = records[start] ?? 0;
      if (mask & (1 << sixthCellOf(index))) {
        records[start + offsetIn(mask, index)] = (records[start + 1] ?? 0) + amount;
        this.lastCorrection = index;
        return;
      }
    }
    throw new Error('more amounts than indices');
  }

  /** Lays out the records, after which only `addCorrection` may be called. */
  finish(): Tables {
    if (this.tables) return this.tables;
    const { starts } = this;
    let end = 2;
    const length = starts.reduce((sum, group) => sum + recordLength(group), end);
    const records = new Int16Array(new SharedArrayBuffer(2 * length));
    starts.forEach((group, at) => {
      if (group === 0) return;
      starts[at] = end;
      records[end] = group;
      records[end + 1] = group >> 16;
      end += recordLength(group);
    });
    return (this.tables = { starts, records });
  }
}
