import { useMemo } from 'react';
import { useLoaded } from '#components/ui/use-loaded.ts';
import { useSaved } from '#components/ui/use-saved.ts';
import type { Recall } from '#storage/schedule.ts';

export interface Review {
  all: Recall[];
  due: string[];
}

const NONE: Review = { all: [], due: [] };
const loadScheduler = (): Promise<typeof import('#storage/schedule.ts')> => import('#storage/schedule.ts');

/** How she stands with each of these rules. The scheduler is loaded only for someone who has answered something. */
export function useReview(rules: string[]): { review?: Review; retry?: () => void } {
  const saved = useSaved();
  const answers = useMemo(() => saved.all('answers').filter(({ id }) => rules.includes(id)), [saved, rules]);
  const { value: scheduler, retry } = useLoaded(loadScheduler, answers.length > 0);
  const review = useMemo(() => {
    if (answers.length === 0) return NONE;
    return scheduler?.reviewNow(Object.fromEntries(answers.map(({ id, value }) => [id, value])));
  }, [answers, scheduler]);
  return { review, retry };
}
