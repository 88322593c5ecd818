import { WEIGHT_COUNT } from './tuples.js';

// A group is the 16 weights that differ only in the sixth cell. Most of them equal the group's base weight,
// so its record holds a mask of those that do not, then the base, then those weights in order.
// Groups lie in blocks, within which 16 bits say where a record is. A block's first record serves all its zero groups.

const GROUP_COUNT = WEIGHT_COUNT / 16;
const BLOCK_BITS = 10;

/** One network's weights. The arrays are shared memory, so sending them to a worker copies nothing. */
export interface Tables {
  /** Where each block's records start. */
  readonly blocks: Int32Array;
  /** Where each group's record starts, within its block. */
  readonly starts: Uint16Array;
  readonly records: Int16Array;
}

const BIT_COUNTS = new Uint8Array(1 << 16);
for (let mask = 1; mask < BIT_COUNTS.length; mask++)
  BIT_COUNTS[mask] = (BIT_COUNTS[mask >> 1] ?? 0) + (mask & 1);

const groupOf = (index: number): number => ((index >>> 4) & 0xff00000) | (index & 0xfffff);
const sixthCellOf = (index: number): number => (index >>> 20) & 15;

/** Where the record that holds a weight starts. */
export function recordOf({ blocks, starts }: Tables, index: number): number {
  const group = groupOf(index);
  return (blocks[group >>> BLOCK_BITS] ?? 0) + (starts[group] ?? 0);
}

/** Where a weight is in its group's record: in a place of its own if it is in the mask, else at the base. */
export function offsetIn(mask: number, index: number): number {
  // The mask's bits up to this weight's own, which lands at bit 15.
  const bits = (mask << (15 - sixthCellOf(index))) & 0xffff;
  return 1 + ((BIT_COUNTS[bits] ?? 0) & -(bits >>> 15));
}

/** Takes a network in the file's order: the bases' indices, their amounts, then the same for corrections. */
export class TablesBuilder {
  /** Each group's mask, until the records are laid out. Then it says where they start. */
  private readonly masks = new Uint16Array(new SharedArrayBuffer(2 * GROUP_COUNT));
  /** Each group's base. A 1 marks one whose amount is still to come. */
  private readonly bases = new Int16Array(GROUP_COUNT);
  private tables: Tables | undefined;
  private lastBase = -1;
  private lastCorrection = -1;

  markBase(index: number): void {
    this.bases[groupOf(index)] = 1;
  }

  addBase(amount: number): void {
    this.lastBase = this.bases.indexOf(1, this.lastBase + 1);
    this.bases[this.lastBase] = amount;
  }

  markCorrection(index: number): void {
    this.masks[groupOf(index)] = (this.masks[groupOf(index)] ?? 0) | (1 << sixthCellOf(index));
  }

  addCorrection(amount: number): void {
    const tables = this.finish();
    const { records } = tables;
    for (let index = this.lastCorrection + 1; index < WEIGHT_COUNT; index++) {
      const start = recordOf(tables, index);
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
    return (this.tables ??= layOut(this.masks, this.bases));
  }
}

/** Overwrites each mask with where its record starts. */
function layOut(masks: Uint16Array, bases: Int16Array): Tables {
  const lengthOf = (mask: number, group: number): number =>
    mask === 0 && bases[group] === 0 ? 0 : 2 + (BIT_COUNTS[mask] ?? 0);
  const blocks = new Int32Array(new SharedArrayBuffer(4 * (GROUP_COUNT >>> BLOCK_BITS)));
  const length = masks.reduce((sum, mask, group) => sum + lengthOf(mask, group), 2 * blocks.length);
  const records = new Int16Array(new SharedArrayBuffer(2 * length));
  let blockStart = 0;
  let end = 0;
  masks.forEach((mask, group) => {
    if (group % (1 << BLOCK_BITS) === 0) {
      blocks[group >>> BLOCK_BITS] = blockStart = end;
      end += 2;
    }
    if (lengthOf(mask, group) === 0) return;
    masks[group] = end - blockStart;
    records[end] = mask;
    records[end + 1] = bases[group] ?? 0;
    end += lengthOf(mask, group);
  });
  return { blocks, starts: masks, records };
}
