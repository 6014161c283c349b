// The coach's work for a class is kept out of the practice table's worker, which has a size budget to keep.
import { callerOf } from './calls.ts';
import type { ClassJobs } from './class.worker.ts';

export const classCoach = callerOf<ClassJobs>(
  () => new Worker(new URL('./class.worker.ts', import.meta.url), { type: 'module' }),
);
