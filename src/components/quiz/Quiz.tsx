import type { JSX } from 'react';
import { freshCode } from '#browser/fresh-code.ts';
import { readSaved, save } from '#browser/store.ts';
import { loadQuestions } from '#components/shared/question/load-round.ts';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { Island, ShortRulesContext, Waiting } from '#components/ui/Island.tsx';
import { LinkFaults } from '#components/ui/LinkFaults.tsx';
import { useAddress } from '#components/ui/use-address.ts';
import { useInUse } from '#components/ui/use-in-use.ts';
import { useLoaded, useRetryOnline } from '#components/ui/use-loaded.ts';
import { useTableRules } from '#components/ui/use-saved.ts';
import { linkToRound, parseRoundLink, type RoundLink } from '#links/round.ts';
import { roundId } from '#storage/records.ts';
import type { Catalog } from '#teaching/questions/catalog.ts';
import type { Plan, RoundKind } from '#teaching/questions/plan.ts';
import { differingOptions } from '#teaching/rulings/settings.ts';
import { Menu } from './Menu.tsx';
import { Round } from './Round.tsx';
import { useQuiz } from './use-quiz.ts';

type QuizProps = Pick<Catalog, 'rulesByTopic'>;

function Screens({ rulesByTopic }: QuizProps): JSX.Element {
  const tableRules = useTableRules();

  function readLink(query: URLSearchParams): RoundLink {
    const link = parseRoundLink(query, tableRules, freshCode());
    // A review is built from one's own answers, so someone else's link to one leads to the menu.
    const isForeign = link.plan?.kind === 'review' && !readSaved().get('round', roundId(link.plan));
    return isForeign ? { plan: null, faults: [] } : link;
  }
  const { value: link, hasMoved, go } = useAddress(readLink, ({ plan }) => plan && linkToRound(plan));
  const open = (plan: Plan | null): void => go({ plan, faults: [] });

  function start(kind: RoundKind, rules: string[] = []): void {
    const plan = { code: freshCode(), kind, tableRules, rules };
    // Its address does not hold a review's rules, so it is saved before the first answer.
    if (kind === 'review') save('round', roundId(plan), { plan, answers: [], showing: 0 });
    open(plan);
  }

  const [state, send] = useQuiz(link.plan);
  // Only a head start: a round fetches whatever this misses.
  useLoaded(loadQuestions, useInUse() && state.matches('menu'));
  const { inHand, round, shortRules, isChanged } = state.context;
  const retry = state.matches('failed') ? () => send({ type: 'RETRY' }) : undefined;
  useRetryOnline(retry);

  if (retry) return <NotLoaded what="The questions" onRetry={retry} />;
  if (state.matches('loading')) return <Waiting />;
  if (!inHand) {
    return (
      <div className="stack">
        <LinkFaults faults={link.faults} />
        <Menu rulesByTopic={rulesByTopic} takesFocus={hasMoved} onStart={start} onResume={open} />
      </div>
    );
  }
  const differences = differingOptions(inHand.plan.tableRules, tableRules).map(({ summary }) => summary);
  return (
    <ShortRulesContext value={shortRules}>
      <div className="stack">
        {differences.length > 0 && (
          <p className="callout small">
            In this round, {differences.join(', and ')}. Your own table rules are unchanged.
          </p>
        )}
        {isChanged && (
          <p className="callout small">
            Some of this round’s questions have changed since you began it, so it picks up at the first new
            one. Your earlier answers still count toward Review.
          </p>
        )}
        <Round
          {...{ ...inHand, round, send }}
          isOver={state.matches({ round: 'summary' })}
          onAnother={() => start(inHand.plan.kind)}
          onLeave={() => open(null)}
        />
      </div>
    </ShortRulesContext>
  );
}

export function Quiz(props: QuizProps): JSX.Element {
  return (
    <Island about="Ten quick questions find the rules you mix up. Each answer is explained, and the ones you miss come back another day.">
      <Screens {...props} />
    </Island>
  );
}
