import type { Meter } from '../budget.ts';

const FIRST_CAPACITY = 512;
const FULL_LOAD = 0.75;
const POLL_MASK = 0x1fff;

/** 62-bit hashes in an open-addressed table that doubles as it fills. */
export class PositionSet {
  /** Set once the table cannot grow. From then on nothing is added, so a search proves nothing. */
  overflowed = false;
  private table: Int32Array = new Int32Array(0);
  private room = 0;
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** Whether the hash is new. */
  add(low: number, high: number): boolean {
    if (this.room === 0 && !this.grow()) return false;
    // Zero marks an unused entry.
    const added = insert(this.table, low || 1, high);
    if (added) this.room--;
    return added;
  }

  has(low: number, high: number): boolean {
    return this.table.length > 0 && this.table[find(this.table, low || 1, high)] !== 0;
  }

  clear(): void {
    this.table.fill(0);
    this.room = (this.table.length / 2) * FULL_LOAD;
  }

  release(): void {
    this.meter.release(this.table);
    this.table = new Int32Array(0);
    this.room = 0;
  }

  private grow(): boolean {
    const old = this.table;
    const table = this.overflowed
      ? undefined
      : this.meter.allocate(Math.max(old.length * 2, FIRST_CAPACITY * 2));
    this.overflowed = true;
    if (!table) return false;
    for (let index = 0; index < old.length; index += 2) {
      if (old[index] !== 0) insert(table, old[index]!, old[index + 1]!);
      if ((index & POLL_MASK) === 0 && this.meter.poll()) return false;
    }
    this.meter.release(old);
    this.table = table;
    this.room = ((table.length - old.length) / 2) * FULL_LOAD;
    this.overflowed = false;
    return true;
  }
}

/** The index of a hash, or of the unused entry where it belongs. */
function find(table: Int32Array, low: number, high: number): number {
  const mask = table.length - 2;
  let index = high & mask;
  while (table[index] !== 0 && (table[index] !== low || table[index + 1] !== high))
    index = (index + 2) & mask;
  return index;
}

function insert(table: Int32Array, low: number, high: number): boolean {
  const index = find(table, low, high);
  if (table[index] !== 0) return false;
  table[index] = low;
  table[index + 1] = high;
  return true;
}
