import { useEffect, useState } from 'react';
import type { Standing } from '../../progress/review.ts';
import { useSaved } from '../ui/hooks.ts';

export interface Standings {
  all: Standing[];
  due: string[];
}

const NONE: Standings = { all: [], due: [] };

/** Null while it is being worked out. The scheduler is loaded only for someone who has answered something. */
export function useStandings(canBeAsked: Partial<Record<string, unknown>>): Standings | null {
  const { answers } = useSaved();
  const [standings, setStandings] = useState<Standings | null>(null);
  const isNew = Object.keys(answers).length === 0;
  useEffect(() => {
    if (isNew) return;
    void import('../../progress/review.ts').then(({ schedule, dueRules }) => {
      const all = schedule(answers).filter(({ rule }) => canBeAsked[rule]);
      setStandings({ all, due: dueRules(all, Date.now()) });
    });
  }, [answers, isNew, canBeAsked]);
  return isNew ? NONE : standings;
}
