import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { hasOwnDisplays } from './e2e/support/display.ts';

const TOUR = 'tour.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  // The tour is by far the longest test, so it starts first, and no core waits for it at the end.
  projects: [{ testMatch: TOUR }, { testIgnore: TOUR }],
  fullyParallel: true,
  // One more than there are cores, since a test spends part of its time waiting for frames.
  workers: hasOwnDisplays ? Math.min(availableParallelism() + 1, 6) : 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: [['list'], ['json', { outputFile: 'test-results/e2e.json' }]],
  outputDir: 'test-results/e2e',
});
