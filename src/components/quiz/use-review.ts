import { useEffect, useState } from 'react';
import type { Recall } from '../../storage/review.ts';
import type { Catalog } from '../../teaching/questions/catalog.ts';
import { useSaved } from '../ui/hooks.ts';

export interface Review {
  all: Recall[];
  due: string[];
}

const NONE: Review = { all: [], due: [] };

/** Null while it is being worked out. The scheduler is loaded only for someone who has answered something. */
export function useReview(rulesByTopic: Catalog['rulesByTopic']): Review | null {
  const { answers } = useSaved();
  const [review, setReview] = useState<Review | null>(null);
  const isNew = Object.keys(answers).length === 0;
  useEffect(() => {
    if (isNew) return;
    void import('../../storage/review.ts').then(({ schedule, dueRules }) => {
      const canBeAsked = new Set<string>(Object.values(rulesByTopic).flat());
      const all = schedule(answers).filter(({ rule }) => canBeAsked.has(rule));
      setReview({ all, due: dueRules(all, Date.now()) });
    });
  }, [answers, isNew, rulesByTopic]);
  return isNew ? NONE : review;
}
