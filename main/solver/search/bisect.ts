/** The last of `count` indexes at which `holds`, given that it holds up to some point; -1 for none. */
export function lastWhere(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [-1, count];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}
