// The two generators behind deal numbers. Written out because they must match PySolFC's bit for bit.

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

export function congruentialDraw(seed: number): Draw {
  let state = seed;
  return (bound) => {
    state = (Math.imul(214013, state) + 2531011) & 0x7fffffff;
    return (state >>> 16) % bound;
  };
}

const SIZE = 624;

/** MT19937's `init_by_array`, over the seed's 32-bit words, least significant first. */
function mersenneState(seed: bigint): Uint32Array {
  const key: number[] = [];
  for (let rest = seed; rest > 0n || key.length === 0; rest >>= 32n) key.push(Number(rest & 0xffffffffn));

  const state = new Uint32Array(SIZE);
  const stirred = (index: number, factor: number): number =>
    Math.imul(state[index - 1]! ^ (state[index - 1]! >>> 30), factor);
  state[0] = 19650218;
  for (let index = 1; index < SIZE; index++) state[index] = stirred(index, 1812433253) + index;

  let index = 1;
  const advance = (): void => {
    if (++index < SIZE) return;
    state[0] = state[SIZE - 1]!;
    index = 1;
  };
  for (let step = 0; step < SIZE; step++, advance()) {
    const word = step % key.length;
    state[index] = (state[index]! ^ stirred(index, 1664525)) + key[word]! + word;
  }
  for (let step = 1; step < SIZE; step++, advance()) {
    state[index] = (state[index]! ^ stirred(index, 1566083941)) - index;
  }
  state[0] = 0x80000000;
  return state;
}

export function mersenneDraw(seed: bigint): Draw {
  const state = mersenneState(seed);
  let index = 0;
  function nextWord(): number {
    const following = (index + 1) % SIZE;
    const joined = (state[index]! & 0x80000000) | (state[following]! & 0x7fffffff);
    let word = state[(index + 397) % SIZE]! ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[index] = word;
    index = following;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }
  return (bound) => Math.floor((((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53) * bound);
}
