import type { JSX } from 'react';
import { HandsOnTable } from '#components/shared/hand/HandsOnTable.tsx';
import { useTable } from '#components/shared/hand/use-table.ts';
import { Verdict } from '#components/shared/ruling/Verdict.tsx';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import type { Think } from '#machines/player.ts';
import type { TableProgress } from '#machines/table.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import type { HandsOn } from '#teaching/questions/hands-on.ts';

interface HandsOnRoundProps {
  round: HandsOn;
  progress: TableProgress | null;
  mush: boolean;
  takesFocus: boolean;
  keep: (progress: TableProgress) => boolean;
  /** It is told whether she made no slip. */
  action: { label: string; run: (isClean: boolean) => void };
}

let breath: Promise<void> | undefined;

/** Lets the browser draw, so that her tap is acknowledged before anyone thinks. One pause serves all who move in turn. */
function breathe(): Promise<void> {
  breath ??= new Promise((resolve) =>
    setTimeout(() => {
      resolve();
      setTimeout(() => (breath = undefined));
    }),
  );
  return breath;
}

const plainPlayer: Think = (view) => breathe().then(() => moveFor(view, PLAIN_PLAYER));

function praiseFor({ until, blindGoal }: HandsOn): string {
  if (!until) return 'You have played a whole Charleston.';
  return blindGoal
    ? 'Those tiles went on unseen, and your rack is whole.'
    : 'Choose, pass, look. Your new tiles are marked.';
}

export function HandsOnRound({
  round,
  progress,
  mush,
  takesFocus,
  keep,
  action,
}: HandsOnRoundProps): JSX.Element {
  const table = useTable(round, plainPlayer, progress, keep);
  const { state } = table;
  const over = state.matches('over');
  const actionRef = useFocusOnChange<HTMLButtonElement>(over);
  const coaching = {
    hints: true,
    blind: round.tests.includes('blind-pass-when'),
    blindGoal: round.blindGoal,
    mush,
  };

  return (
    <>
      <HandsOnTable table={table} coaching={coaching} takesFocus={takesFocus} />
      <div role="status">{over && <Verdict right>{praiseFor(round)}</Verdict>}</div>
      {over && (
        <button
          className="button primary"
          ref={actionRef}
          onClick={() => action.run(state.context.slips.length === 0)}
        >
          {action.label}
        </button>
      )}
    </>
  );
}
