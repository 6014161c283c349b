/** `npm run test:full` sets this, and the seeded tests then take their large samples. */
export const IS_FULL = Boolean(process.env.FULL_TESTS);

export const sampleSize = (quick, full) => (IS_FULL ? full : quick);
