// The coach has a worker to itself, so that the usual opponents need not wait for it to load.
import { callerOf } from './calls.ts';
import type { CoachJobs } from './coach.worker.ts';

export const coach = callerOf<CoachJobs>(
  () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);
