import { useMachine } from '@xstate/react';
import { useSaving } from '#components/ui/use-saving.ts';
import {
  roundMachine,
  type Attempt,
  type RoundEvent,
  type RoundInput,
  type RoundProgress,
  type RoundState,
} from '#machines/round.ts';
import type { Exercise } from '#teaching/questions/exercise.ts';

interface RoundControl {
  state: RoundState;
  send: (event: RoundEvent) => void;
  /** Undefined once the round is finished. */
  step?: Exercise;
  attempt?: Attempt;
}

/** Runs the round chart, for a drill or a quiz, and saves it as it goes. */
export function useRound(
  input: RoundInput,
  bookmark: { isCurrent(): boolean },
  onMoved: (progress: RoundProgress) => void,
): RoundControl {
  const [state, send, actor] = useMachine(roundMachine, { input });
  useSaving(actor, bookmark, ({ context: { showing, attempts } }) => onMoved({ showing, attempts }));
  const { steps, attempts, showing } = state.context;
  return { state, send, step: steps[showing], attempt: attempts[showing] };
}
