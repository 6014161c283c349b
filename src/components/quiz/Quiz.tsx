import { lazy, Suspense, useEffect, useState, useTransition, type JSX } from 'react';
import { freshCode } from '../../browser/fresh-code.ts';
import { parseGameLink } from '../../storage/game-link.ts';
import { readQuery, replaceQuery } from '../../browser/links.ts';
import { readSaved, tableRulesOf } from '../../browser/store.ts';
import type { Catalog } from '../../teaching/questions/catalog.ts';
import {
  isRoundKind,
  linkTo,
  ROUND_LENGTH,
  type Plan,
  type RoundKind,
} from '../../teaching/questions/plan.ts';
import type { Answer } from '../../teaching/questions/question.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { chosenOption } from '../../teaching/settings.ts';
import type { SavedRound } from '../../storage/format.ts';
import { Menu } from './Menu.tsx';
import { useSaved, useTableRules } from '../ui/hooks.ts';
import { Ready, Waiting } from '../ui/Ready.tsx';

const NotLoaded = (): JSX.Element => (
  <p className="callout wrong" role="alert">
    The questions did not load. Check your connection, then reload this page.
  </p>
);

// The questions are a fifth of the page's weight, and the menu needs none of them.
const Round = lazy(() =>
  import('./Round.tsx').then(
    (module) => ({ default: module.Round }),
    () => ({ default: NotLoaded }),
  ),
);

interface InHand {
  plan: Plan;
  answers: Answer[];
}

const resumed = (round: SavedRound | null): InHand | null =>
  round && isRoundKind(round.kind)
    ? {
        plan: { code: round.code, kind: round.kind, blind: round.blind, rules: round.rules },
        answers: round.answers,
      }
    : null;

function fromLink(): { inHand: InHand | null; faults: string[] } {
  const query = readQuery();
  const saved = readSaved();
  const { code, blind = tableRulesOf(saved).blind, faults } = parseGameLink(query, 'round');
  const kind = query.get('topic')?.trim().toLowerCase() || 'mix-ups';
  if (!isRoundKind(kind))
    return { inHand: null, faults: [...faults, `There is no topic called “${kind.slice(0, 30)}”.`] };
  if (faults.length > 0 || (!code && !query.has('topic'))) return { inHand: null, faults };
  const last = resumed(saved.round);
  if (last && last.plan.code === code && last.plan.kind === kind && last.plan.blind === blind)
    return { inHand: last, faults };
  // A review is built from one's own answers, so its link leads to the menu.
  return {
    inHand:
      kind === 'review' ? null : { plan: { code: code ?? freshCode(), kind, blind, rules: [] }, answers: [] },
    faults,
  };
}

function Rounds({ catalog }: { catalog: Catalog }): JSX.Element {
  const tableRules = useTableRules();
  const last = resumed(useSaved().round);
  const [link] = useState(fromLink);
  const [inHand, setInHand] = useState(link.inHand);
  const [hasLeft, setHasLeft] = useState(false);
  const [isOpening, whileOpening] = useTransition();
  useEffect(() => {
    if (inHand || hasLeft) replaceQuery(inHand ? linkTo(inHand.plan) : {});
  }, [inHand, hasLeft]);

  const open = (round: InHand): void => whileOpening(() => setInHand(round));
  const start = (kind: RoundKind, rules: string[] = []): void =>
    open({ plan: { code: freshCode(), kind, blind: tableRules.blind, rules }, answers: [] });

  if (isOpening) return <Waiting />;
  if (inHand) {
    const { plan } = inHand;
    return (
      <div className="stack">
        {plan.blind !== tableRules.blind && (
          <p className="callout small">
            In this round, {chosenOption('blind', { ...tableRules, ...plan }).summary}. Your own tableRules
            rules are unchanged.
          </p>
        )}

        <Round
          key={plan.code}
          {...inHand}
          typesByRule={catalog.typesByRule}
          onAnother={() => start(plan.kind)}
          onLeave={() => {
            setInHand(null);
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
        catalog={catalog}
        takesFocus={hasLeft}
        onStart={start}
        onResume={last && last.answers.length < ROUND_LENGTH ? () => open(last) : undefined}
      />
    </div>
  );
}

export function Quiz({ shortRules, catalog }: { shortRules: ShortRules; catalog: Catalog }): JSX.Element {
  return (
    <Ready
      shortRules={shortRules}
      about="Ten quick questions find the rules you mix up. Each answer is explained, and the ones you miss come back another day."
    >
      <Suspense fallback={<Waiting />}>
        <Rounds catalog={catalog} />
      </Suspense>
    </Ready>
  );
}
