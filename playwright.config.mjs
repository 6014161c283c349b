import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.mjs';

const port = process.env.TEST_PORT ?? '4399';

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  // Tests spend some of their time waiting, so two cores keep three busy.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Drawing motion in software is slow. The random walks and the second-tap tests turn it back on.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: await launchOptions(),
  },
  webServer: { command: 'node bin/charleston-coach.mjs serve', env: { PORT: port }, port: Number(port) },
});
