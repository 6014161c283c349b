import { defineConfig } from 'vitest/config';

export default defineConfig({
  // No test changes a module, so files can share what is loaded. Left alone, Vitest would use one core of two.
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, isolate: false, maxWorkers: '100%' },
});
