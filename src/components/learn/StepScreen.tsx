import type { JSX } from 'react';
import { sideOf } from '#components/board/geometry.ts';
import { Tray } from '#components/board/Tray.tsx';
import type { ChoiceState } from '#components/shared/question/Choices.tsx';
import { toggled } from '#components/ui/toggled.ts';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { PASS_SIZE } from '#engine/charleston/passes.ts';
import { SEAT_NAMES } from '#engine/seats.ts';
import { pictureOf, type LessonEvent } from '#machines/lesson.ts';
import { feltWithSlip } from '#teaching/lessons/judge.ts';
import type { Step } from '#teaching/lessons/step.ts';
import { Controls } from './Controls.tsx';
import { StepPicture } from './StepPicture.tsx';
import { Hand } from './StepRack.tsx';
import { After, Slipped } from './Talk.tsx';
import type { LessonState } from './use-lesson.ts';
import { useSlipInView } from './use-slip-in-view.ts';
import { Words } from './Words.tsx';

interface StepScreenProps {
  step: Step;
  state: LessonState;
  send: (event: LessonEvent) => void;
  next: { label: string; run: () => void };
  takesFocus: boolean;
}

/** One step. It is not keyed, so that the table and the rack stay drawn from step to step. */
export function StepScreen({ step, state, send, next, takesFocus }: StepScreenProps): JSX.Element {
  const { attempt, slip, frame } = state.context;
  const { task } = step;
  const [isAsking, isDone] = [state.matches('asking'), state.matches('done')];
  const picture = pictureOf(state.context) ?? step.picture;
  const talkRef = useFocusOnChange<HTMLDivElement>(step.id, takesFocus);
  const saidRef = useSlipInView<HTMLDivElement>(slip);
  const nextRef = useFocusOnChange<HTMLButtonElement>(isDone);

  const stateOf = (choice: number): ChoiceState => ({
    locked: !isAsking,
    result: choice === attempt.choice ? (slip ? 'wrong' : 'right') : undefined,
    onChoose: () => send({ type: 'TRY', choice }),
  });
  const choices = task.kind === 'choose' ? task.choices : [];
  const on = task.kind === 'choose' && task.on;
  const isUnmoved = frame === 0 || step.frames.length === 0;

  return (
    <>
      <div className="cloth" data-words={picture.words}>
        <StepPicture
          felt={feltWithSlip(picture.felt, slip)}
          choices={on === 'felt' ? choices.map((_, at) => stateOf(at)) : undefined}
          seats={
            on === 'seats'
              ? choices.flatMap(({ seat }, at) => (seat ? { seat, ...stateOf(at) } : []))
              : undefined
          }
        />
        {picture.tray && (
          <div className={`tray-${sideOf(picture.tray.from, picture.tray.you)}`}>
            <Tray
              count={PASS_SIZE}
              words={`From ${SEAT_NAMES[picture.tray.from]}, face down`}
              chosen={attempt.faceDown}
              onToggle={(at) => send({ type: 'CHOOSE', tiles: { faceDown: toggled(attempt.faceDown, at) } })}
            />
          </div>
        )}
      </div>
      <div className="talk" tabIndex={-1} ref={talkRef}>
        <h2>{step.title}</h2>
        {!isDone && <Words of={step.story} />}
        <div role="status" ref={saidRef}>
          {slip && <Slipped slip={slip} />}
          {isDone && <After step={step} choice={attempt.choice} />}
        </div>
        {!isDone && task.kind !== 'watch' && <p className="prompt">{step.ask}</p>}
      </div>
      <Hand
        picture={
          isDone && isUnmoved && task.kind === 'pick' && picture.rack
            ? { ...picture, rack: { ...picture.rack, lifted: task.tiles } }
            : picture
        }
        picking={
          isAsking && task.kind === 'pick'
            ? { task, attempt, onChoose: (tiles) => send({ type: 'CHOOSE', tiles }) }
            : undefined
        }
      />
      <div className="controls">
        {isAsking && <Controls key={step.id} {...{ step, attempt, stateOf }} />}
        {state.matches('watching') && <p className="quiet">Watch…</p>}
        {isDone && (
          <div className="choices">
            {task.kind === 'watch' && (
              <button className="button again" onClick={() => send({ type: 'AGAIN' })}>
                Replay
              </button>
            )}
            <button className="button primary" ref={nextRef} onClick={next.run}>
              {next.label}
            </button>
          </div>
        )}
      </div>
    </>
  );
}
