import { defineConfig } from 'vitest/config';

const LEAGUE_RULES = { blind: 'arriving', emptySeat: false, mush: false };

export default defineConfig({
  test: {
    testTimeout: 60_000,
    // No test changes a module, so files can share what is loaded. Left alone, Vitest would use one core of two.
    isolate: false,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'logic', include: ['test/**/*.test.ts'] } },
      {
        extends: true,
        // Vitest turns whatever is defined under import.meta.env into text.
        plugins: [
          {
            name: 'club-table-rules',
            enforce: 'pre',
            transform: (code) =>
              code.replaceAll('import.meta.env.CLUB_TABLE_RULES', JSON.stringify(LEAGUE_RULES)),
          },
        ],
        test: {
          name: 'screens',
          include: ['test/screens/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'test/screens/setup.ts',
        },
      },
    ],
  },
});
