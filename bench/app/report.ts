export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

const rounded = (value: number): string => String(Number(value.toPrecision(3)));

export function figure(name: string, value: number, unit: string): void {
  console.log(`  ${name.padEnd(52)} ${`${rounded(value)} ${unit}`.padStart(10)}`);
}

export function ratio(name: string, value: number, baseline: number, unit: string, target?: number): void {
  const verdict = target ? `target ${target}x  ${value / baseline <= target ? 'met' : 'MISSED'}` : '';
  const values = [value, baseline]
    .map((amount) => `${rounded(amount)} ${unit}`.padStart(10))
    .join(' against ');
  console.log(`  ${name.padEnd(52)} ${values}  ${(value / baseline).toFixed(2)}x  ${verdict}`);
}
