// Whether a Linux computer runs on its battery. Chromium does not look there, and always answers no.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const POWER_SUPPLIES = '/sys/class/power_supply';
/** The kernel's files cannot be watched for changes. */
export const BATTERY_POLL_MS = 30_000;

async function readSupply(folder: string): Promise<{ isMains: boolean; isDraining: boolean }> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8').catch(() => '');
  const [type, scope, online, status] = (
    await Promise.all(['type', 'scope', 'online', 'status'].map(read))
  ).map((text) => text.trim());
  return {
    isMains: type === 'Mains' && online === '1',
    // The battery of a mouse or a headset has the scope `Device`.
    isDraining: type === 'Battery' && scope !== 'Device' && status === 'Discharging',
  };
}

export async function isOnBattery(folder = POWER_SUPPLIES): Promise<boolean> {
  const names = await readdir(folder).catch(() => []);
  const supplies = await Promise.all(names.map((name) => readSupply(join(folder, name))));
  return supplies.some(({ isDraining }) => isDraining) && !supplies.some(({ isMains }) => isMains);
}

/** Tells how it is now, and then of each change. */
export function watchBattery(tell: (onBattery: boolean) => void, folder = POWER_SUPPLIES): void {
  async function look(before?: boolean): Promise<void> {
    const now = await isOnBattery(folder);
    setTimeout(() => void look(now), BATTERY_POLL_MS).unref();
    if (now !== before) tell(now);
  }
  void look();
}
