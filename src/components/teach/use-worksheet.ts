import { useCallback } from 'react';
import { codeForThisVisit } from '#browser/fresh-code.ts';
import { ownTableRules } from '#browser/store.ts';
import { coach } from '#browser/workers/coach.ts';
import { loadRound } from '#components/shared/question/load-round.ts';
import { useAddress } from '#components/ui/use-history.ts';
import { useLoaded, type Loaded } from '#components/ui/use-loaded.ts';
import { parseCard, type WrittenCard } from '#engine/card/card.ts';
import { linkToRound, parseRoundLink } from '#links/round.ts';
import { NO_SHARED_REVIEW } from '#links/show.ts';
import type { RackQuestion } from '#teaching/class/racks.ts';
import { WORKSHEET_QUESTIONS, worksheetRacks } from '#teaching/class/worksheet.ts';
import type { Plan } from '#teaching/questions/plan.ts';
import type { Question } from '#teaching/questions/question.ts';

export interface Worksheet {
  plan: Plan;
  racks: RackQuestion[];
  questions: Question[];
}

interface Wanted {
  plan: Plan;
  faults: string[];
}

/** A worksheet's link is a quiz round's. */
function readLink(query: URLSearchParams): Wanted {
  const usual: Plan = { code: codeForThisVisit(), kind: 'mix-ups', tableRules: ownTableRules(), rules: [] };
  const { plan, faults } = parseRoundLink(query, usual.tableRules, usual.code);
  return plan?.kind === 'review'
    ? { plan: usual, faults: [NO_SHARED_REVIEW] }
    : { plan: plan ?? usual, faults };
}

/** The worksheet that the page's address stands for. */
export function useWorksheet(
  card: WrittenCard,
): Wanted & Loaded<Worksheet> & { change: (part: Partial<Plan>) => void } {
  const { value, go } = useAddress(readLink, ({ plan }) => linkToRound(plan));
  const { plan } = value;
  const made = useLoaded(
    useCallback(async () => {
      const [racks, { round }] = await Promise.all([
        coach.ask('puzzleRacks', parseCard(card), worksheetRacks(plan.code)),
        loadRound(plan),
      ]);
      const questions = round.slice(0, WORKSHEET_QUESTIONS).map(({ question }) => question);
      return { plan, racks, questions };
    }, [plan, card]),
  );
  return { ...value, ...made, change: (part) => go({ plan: { ...plan, ...part }, faults: [] }) };
}
