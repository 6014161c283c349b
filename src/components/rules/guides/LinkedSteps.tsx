import type { JSX } from 'react';
import { initialTransition, transition } from 'xstate';
import { GuideScreen, type MoveProps } from '#components/shared/guide/GuideScreen.tsx';
import { href } from '#links/paths.ts';
import { guideMachine, reachedIn, type GuideEvent, type GuideState } from '#machines/guide.ts';
import { guidePath, type Guide } from '#teaching/rulings/guide.ts';
import './guide.css';

const after = (state: GuideState, event: GuideEvent): GuideState => transition(guideMachine, state, event)[0];

/** Public: it is the address of these answers. */
const anchorOf = ({ context }: GuideState): string => context.trail.map(({ id }) => id).join('/') || 'start';

function statesFrom(state: GuideState): GuideState[] {
  const reached = reachedIn(state.context);
  const answers = reached && 'answers' in reached ? reached.answers : [];
  return [state, ...answers.flatMap(({ id }) => statesFrom(after(state, { type: 'ANSWER', id })))];
}

function linksFrom(state: GuideState): (props: MoveProps) => JSX.Element {
  return function Link({ event, ...link }) {
    const to = event.type === 'OPEN' ? href(guidePath(event.id)) : `#${anchorOf(after(state, event))}`;
    return <a href={to} {...link} />;
  };
}

/** Runs the chart through every state of one guide at build time, so that its page needs no script. */
export function LinkedSteps({ guides, open }: { guides: Guide[]; open: string }): JSX.Element {
  const [start] = initialTransition(guideMachine, { guides, open });
  return (
    <div className="linked-steps" id="every-case">
      {statesFrom(start).map((state) => (
        <section key={anchorOf(state)} id={anchorOf(state)} className="guide-screen stack" tabIndex={-1}>
          <GuideScreen state={state} Move={linksFrom(state)} />
        </section>
      ))}
    </div>
  );
}
