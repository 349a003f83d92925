export type Cancelled = () => boolean;

export interface Budget {
  positions?: number;
  ms?: number;
  /** For the tables of a search. 256 unless given. */
  memoryMb?: number;
  /** Polled about every millisecond, or more often. */
  cancelled?: Cancelled;
}

const DEFAULT_MEMORY_MB = 256;
const POLL_MASK = 63;

/** Keeps the account of one budget. */
export class Meter {
  positions = 0;
  /** Set for good once positions or time run out, or the work is cancelled. */
  stopped = false;
  private bytesLeft: number;
  private readonly limit: number;
  private readonly deadline: number;
  private readonly cancelled: Cancelled | undefined;

  constructor({ positions = Infinity, ms = Infinity, memoryMb = DEFAULT_MEMORY_MB, cancelled }: Budget) {
    this.limit = positions;
    this.deadline = performance.now() + ms;
    this.bytesLeft = memoryMb * 2 ** 20;
    this.cancelled = cancelled;
    this.stopped = positions <= 0;
    this.poll();
  }

  /** Counts one position. */
  spend(): void {
    if (++this.positions >= this.limit) this.stopped = true;
    if ((this.positions & POLL_MASK) === 0) this.poll();
  }

  /** Whether the work must stop. */
  poll(): boolean {
    if (this.cancelled?.() || (this.deadline < Infinity && performance.now() >= this.deadline)) {
      this.stopped = true;
    }
    return this.stopped;
  }

  /** A zeroed array, unless it would pass the memory cap. */
  allocate(length: number): Int32Array | undefined {
    if (length * Int32Array.BYTES_PER_ELEMENT > this.bytesLeft) return undefined;
    this.bytesLeft -= length * Int32Array.BYTES_PER_ELEMENT;
    return new Int32Array(length);
  }

  release(array: Int32Array): void {
    this.bytesLeft += array.byteLength;
  }
}
