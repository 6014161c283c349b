/** `npm run test:full` runs Vitest in this mode, and the seeded tests then take their large samples. */
export const sampleSize = (quick, full) => (import.meta.env.MODE === 'full' ? full : quick);
