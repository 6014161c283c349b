import { useEffect, useState, type JSX } from 'react';
import { useMachine } from '@xstate/react';
import { fromPromise } from 'xstate';
import { freshCode } from '../../browser/fresh-code.ts';
import { quizMachine, type RoundInHand } from '../../machines/quiz.ts';
import { parseGameLink } from '../../storage/game-link.ts';
import { readQuery, replaceQuery } from '../../browser/links.ts';
import { readSaved, saveAnswer, saveRound, tableRulesOf } from '../../browser/store.ts';
import type { Catalog } from '../../teaching/questions/catalog.ts';
import { isRoundKind, linkTo, ROUND_LENGTH, type RoundKind } from '../../teaching/questions/plan.ts';
import { isRight } from '../../teaching/questions/question.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { chosenOption } from '../../teaching/settings.ts';
import type { SavedRound } from '../../storage/format.ts';
import { loadRound } from './load-round.ts';
import { Menu } from './Menu.tsx';
import { useSaved, useTableRules } from '../ui/hooks.ts';
import { Ready, Waiting } from '../ui/Ready.tsx';
import { Round } from './Round.tsx';

const quiz = quizMachine.provide({
  actors: { questions: fromPromise(async ({ input }) => (input ? loadRound(input) : [])) },
  actions: {
    noteAnswer: ({ context: { inHand, round } }) => {
      const { plan, answers, showing } = inHand!;
      const { question } = round[showing]!;
      saveAnswer(question.rule, isRight(question, answers[showing]!));
      saveRound({
        code: plan.code,
        kind: plan.kind,
        blind: plan.tableRules.blind,
        rules: plan.rules,
        answers,
      });
    },
  },
});

const resumed = (round: SavedRound | null): RoundInHand | null =>
  round && isRoundKind(round.kind)
    ? {
        plan: {
          ...round,
          kind: round.kind,
          tableRules: { ...tableRulesOf(readSaved()), blind: round.blind },
        },
        answers: round.answers,
        showing: round.answers.length >= ROUND_LENGTH ? ROUND_LENGTH : Math.max(0, round.answers.length - 1),
      }
    : null;

function fromLink(): { inHand: RoundInHand | null; faults: string[] } {
  const query = readQuery();
  const saved = readSaved();
  const { code, blind = tableRulesOf(saved).blind, faults } = parseGameLink(query, 'round');
  const kind = query.get('topic')?.trim().toLowerCase() || 'mix-ups';
  if (!isRoundKind(kind))
    return { inHand: null, faults: [...faults, `There is no topic called “${kind.slice(0, 30)}”.`] };
  if (faults.length > 0 || (!code && !query.has('topic'))) return { inHand: null, faults };
  const last = resumed(saved.round);
  if (last && last.plan.code === code && last.plan.kind === kind && last.plan.tableRules.blind === blind)
    return { inHand: last, faults };
  // A review is built from one's own answers, so its link leads to the menu.
  return {
    inHand:
      kind === 'review'
        ? null
        : {
            plan: {
              code: code ?? freshCode(),
              kind,
              tableRules: { ...tableRulesOf(saved), blind },
              rules: [],
            },
            answers: [],
            showing: 0,
          },
    faults,
  };
}

function Rounds({ rulesByTopic }: Pick<Catalog, 'rulesByTopic'>): JSX.Element {
  const tableRules = useTableRules();
  const last = resumed(useSaved().round);
  const [link] = useState(fromLink);
  const [state, send] = useMachine(quiz, { input: link });
  const { inHand, round } = state.context;
  const [hasLeft, setHasLeft] = useState(false);
  useEffect(() => {
    if (inHand || hasLeft) replaceQuery(inHand ? linkTo(inHand.plan) : {});
  }, [inHand, hasLeft]);

  const open = (next: RoundInHand | null): void => send({ type: 'OPEN', inHand: next });
  const start = (kind: RoundKind, rules: string[] = []): void =>
    open({ plan: { code: freshCode(), kind, tableRules, rules }, answers: [], showing: 0 });

  if (state.matches('loading')) return <Waiting />;
  if (state.matches('failed'))
    return (
      <p className="callout wrong" role="alert">
        The questions did not load. Check your connection, then reload this page.
      </p>
    );
  if (inHand) {
    const { plan } = inHand;
    return (
      <div className="stack">
        {plan.tableRules.blind !== tableRules.blind && (
          <p className="callout small">
            In this round, {chosenOption('blind', plan.tableRules).summary}. Your own tableRules rules are
            unchanged.
          </p>
        )}

        <Round
          {...inHand}
          round={round}
          isOver={state.matches({ round: 'summary' })}
          send={send}
          onAnother={() => start(plan.kind)}
          onLeave={() => {
            open(null);
            setHasLeft(true);
          }}
        />
      </div>
    );
  }
  return (
    <div className="stack">
      {link.faults.length > 0 && !hasLeft && (
        <p className="callout wrong" role="alert">
          <b>That link cannot be used.</b> {link.faults.join(' ')}
        </p>
      )}
      <Menu
        rulesByTopic={rulesByTopic}
        takesFocus={hasLeft}
        onStart={start}
        onResume={last && last.answers.length < ROUND_LENGTH ? () => open(last) : undefined}
      />
    </div>
  );
}

export function Quiz({
  shortRules,
  rulesByTopic,
}: { shortRules: ShortRules } & Pick<Catalog, 'rulesByTopic'>): JSX.Element {
  return (
    <Ready
      shortRules={shortRules}
      about="Ten quick questions find the rules you mix up. Each answer is explained, and the ones you miss come back another day."
    >
      <Rounds rulesByTopic={rulesByTopic} />
    </Ready>
  );
}
