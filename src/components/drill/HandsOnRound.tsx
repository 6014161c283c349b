import type { JSX } from 'react';
import { saveAnswer } from '../../browser/store.ts';
import type { HandsOn } from '../../teaching/questions/hands-on.ts';
import { PLAIN_PLAYER } from '../../players/strategy.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import { HandsOnTable } from '../hands-on/HandsOnTable.tsx';
import { useTable } from '../hands-on/use-table.ts';
import { Verdict } from '../ui/Verdict.tsx';

interface HandsOnRoundProps {
  round: HandsOn;
  takesFocus: boolean;
  action: { label: string; run: () => void };
}

function praiseFor({ until, blindGoal }: HandsOn): string {
  if (!until) return 'You have played a whole Charleston.';
  return blindGoal
    ? 'Those tiles went on unseen, and your rack is whole.'
    : 'Choose, pass, look. Your new tiles are marked.';
}

export function HandsOnRound({ round, takesFocus, action }: HandsOnRoundProps): JSX.Element {
  const table = useTable(round, PLAIN_PLAYER, () => true);
  const { state } = table;
  const over = state.matches('over');
  const actionRef = useFocusOnChange<HTMLButtonElement>(over);
  const coaching = {
    hints: true,
    blind: round.tests.includes('blind-pass-when'),
    blindGoal: round.blindGoal,
  };

  function finish(): void {
    if (state.context.slips.length === 0) saveAnswer(round.rule, true);
    action.run();
  }

  return (
    <>
      <HandsOnTable table={table} coaching={coaching} takesFocus={takesFocus} />
      <div role="status">{over && <Verdict right>{praiseFor(round)}</Verdict>}</div>
      {over && (
        <button className="button primary" ref={actionRef} onClick={finish}>
          {action.label}
        </button>
      )}
    </>
  );
}
