import fs from 'node:fs';
import { onTestFinished } from 'vitest';
import { newFolder } from './profile.ts';

/** An empty data folder that lasts for one test. */
export function testFolder() {
  const folder = newFolder();
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
