import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The windows share one display and one clipboard, and take the keyboard from each other.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: [['list'], ['json', { outputFile: 'test-results/e2e.json' }]],
  outputDir: 'test-results/e2e',
});
