import { useEffect, useState } from 'react';
import type { Recall } from '../../storage/review.ts';
import { useSaved } from '../ui/hooks.ts';

export interface Review {
  all: Recall[];
  due: string[];
}

const NONE: Review = { all: [], due: [] };

/** Null while it is being worked out. The scheduler is loaded only for someone who has answered something. */
export function useReview(canBeAsked: Partial<Record<string, unknown>>): Review | null {
  const { answers } = useSaved();
  const [review, setReview] = useState<Review | null>(null);
  const isNew = Object.keys(answers).length === 0;
  useEffect(() => {
    if (isNew) return;
    void import('../../storage/review.ts').then(({ schedule, dueRules }) => {
      const all = schedule(answers).filter(({ rule }) => canBeAsked[rule]);
      setReview({ all, due: dueRules(all, Date.now()) });
    });
  }, [answers, isNew, canBeAsked]);
  return isNew ? NONE : review;
}
