import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testFolder } from '../store/testing/folders.ts';
import { BATTERY_POLL_MS, isOnBattery, watchBattery } from './battery.ts';

/** Laid out as the kernel does it: a folder for each supply, and a file for each fact. */
function powerSupplies(supplies, folder = testFolder()) {
  for (const [name, facts] of Object.entries(supplies)) {
    fs.mkdirSync(join(folder, name), { recursive: true });
    for (const [fact, value] of Object.entries(facts))
      fs.writeFileSync(join(folder, name, fact), `${value}\n`);
  }
  return folder;
}
const battery = (status) => ({ type: 'Battery', status });
const mains = (online) => ({ type: 'Mains', online });

test.each([
  ['an unplugged laptop', { AC: mains(0), BAT0: battery('Discharging') }, true],
  [
    'one with a second battery at rest',
    { BAT0: battery('Not charging'), BAT1: battery('Discharging') },
    true,
  ],
  ['a laptop that is charging', { AC: mains(1), BAT0: battery('Charging') }, false],
  [
    'one that charges by USB',
    { AC: mains(0), usb: { type: 'USB', online: 1 }, BAT0: battery('Full') },
    false,
  ],
  ['one that drains to its charge limit', { AC: mains(1), BAT0: battery('Discharging') }, false],
  ['a desktop with a wireless mouse', { mouse: { ...battery('Discharging'), scope: 'Device' } }, false],
  ['a desktop', {}, false],
])('%s', async (_, supplies, onBattery) => {
  expect(await isOnBattery(powerSupplies(supplies))).toBe(onBattery);
});

test('a system that does not say is taken to be on mains', async () => {
  expect(await isOnBattery(join(testFolder(), 'missing'))).toBe(false);
});

test('pulling the plug is noticed, and only a change is told', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = powerSupplies({ BAT0: battery('Charging') });
  const told = [];
  const looked = () => vi.waitFor(() => expect(vi.getTimerCount()).toBe(1), { timeout: 20_000 });
  watchBattery((onBattery) => told.push(onBattery), folder);
  for (const status of ['Full', 'Discharging', 'Discharging']) {
    await looked();
    powerSupplies({ BAT0: battery(status) }, folder);
    vi.advanceTimersByTime(BATTERY_POLL_MS);
  }
  await looked();
  expect(told).toEqual([false, true]);
});
