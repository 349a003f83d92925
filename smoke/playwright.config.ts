import { defineConfig } from '@playwright/test';

export default defineConfig({
  // Installers share the system's package manager and folders.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: [['list'], ['json', { outputFile: '../test-results/smoke.json' }]],
  outputDir: '../test-results/smoke',
});
