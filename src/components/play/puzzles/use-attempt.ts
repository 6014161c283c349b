import { useMemo, useState } from 'react';
import { noticeIfSlow } from '#browser/notice.ts';
import { readSaved, save } from '#browser/store.ts';
import { withoutCard } from '#browser/workers/calls.ts';
import { coach } from '#browser/workers/coach.ts';
import { useAnswer } from '#components/ui/use-answer.ts';
import type { Move } from '#engine/game.ts';
import type { Puzzle, PuzzleVerdict } from '#teaching/puzzles/puzzle.ts';
import { owedAfter } from '#teaching/puzzles/themes.ts';

interface Attempt {
  move?: Move;
  verdict?: PuzzleVerdict;
  /** With no move, takes her answer back. */
  answer: (move?: Move) => void;
  retry?: () => void;
}

/** Only her first answer to a puzzle decides whether its theme comes back. */
function keepResult({ theme }: Puzzle, name: string, isGood: boolean): void {
  const { owed = 0, last } = readSaved().get('puzzle-theme', theme)?.value ?? {};
  if (last !== name) save('puzzle-theme', theme, { owed: owedAfter(owed, isGood), last: name });
}

/** Her answer, and the coach's word on it. The answer is kept with the page's step in the history, for a reload or Back. */
export function useAttempt(puzzle: Puzzle, name: string): Attempt {
  const [{ move, isNew }, setAttempt] = useState<{ move?: Move; isNew?: true }>(() =>
    history.state?.answered === name ? { move: history.state.move } : {},
  );
  const { answer, isCurrent, retry } = useAnswer(
    useMemo(() => {
      const { theme, view } = puzzle;
      if (!move) return null;
      return async () => {
        const verdict = await noticeIfSlow(
          'the coach',
          coach.ask('verdict', view.card, { theme, view: withoutCard(view), move }),
        );
        if (isNew) keepResult(puzzle, name, verdict.isGood);
        return verdict;
      };
    }, [puzzle, name, move, isNew]),
  );
  return {
    move,
    retry,
    verdict: isCurrent ? answer : undefined,
    answer(next) {
      history.replaceState({ ...history.state, answered: name, move: next }, '');
      setAttempt({ move: next, isNew: true });
    },
  };
}
