import { useEffect, useRef, useState, type JSX, type MouseEvent } from 'react';
import { href } from '../../browser/links.ts';
import { canSpeak, speak } from '../../browser/speech.ts';
import { keepAwake } from '../../browser/wake-lock.ts';
import { wordsFor } from '../../teaching/counter-steps.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import type { CounterStep } from '../../machines/counter.ts';
import { Board } from './Board.tsx';
import { Mishaps } from './Mishaps.tsx';
import { useCounter } from './use-counter.ts';
import { Ready } from '../ui/Ready.tsx';

function Face(): JSX.Element {
  const [state, send] = useCounter();
  const { trail, tableRules } = state.context;
  const words = wordsFor(trail.at(-1)!, trail.at(-2), tableRules);
  const deciding = trail.at(-1) === 'deciding';

  const [awake, setAwake] = useState(false);
  useEffect(() => keepAwake(setAwake), []);

  const [speaking, setSpeaking] = useState(false);
  const spoken = words.pass
    ? `${words.title}.${words.pass.blind ? ' Blind pass allowed.' : ''}`
    : `${words.title} ${words.aside}`;
  useEffect(() => {
    if (speaking) speak(spoken);
  }, [speaking, spoken]);

  // Whichever button was tapped, Space should go forward next, and a button that vanishes must not take the focus with it.
  const forward = useRef<HTMLButtonElement>(null);
  const step = (type: CounterStep, event: MouseEvent): void => {
    send({ type, at: event.detail > 0 ? event.timeStamp : undefined });
    forward.current?.focus({ preventScroll: true });
  };
  const back = (event: MouseEvent): void => {
    send({ type: 'BACK' });
    if (event.detail > 0) forward.current?.focus({ preventScroll: true });
  };

  return (
    <div className="counter on-felt">
      <nav className="counter-bar" aria-label="Counter">
        <a className="button minor" href={href('/')}>
          Home
        </a>
        <form role="search" action={href('/search/')}>
          <input
            className="input"
            type="search"
            name="q"
            aria-label="Search the rules"
            placeholder="Search"
            autoComplete="off"
          />
        </form>
        {canSpeak() && (
          <button className="button minor" aria-pressed={speaking} onClick={() => setSpeaking(!speaking)}>
            Read aloud
          </button>
        )}
      </nav>
      <Board {...words} />
      <p className="counter-words" role="status" aria-label="Current pass">
        <b>
          {words.title}
          {/\w$/.test(words.title) && '.'}
        </b>{' '}
        <span className="unseen">{words.aside}. </span>
        {words.reminder}
      </p>
      <div className="counter-steps">
        <button
          className="button go"
          ref={forward}
          onClick={(event) => step(deciding ? 'CONTINUE' : 'NEXT', event)}
        >
          {deciding ? 'Continue' : 'Next'}
        </button>
        {state.can({ type: 'STOP' }) && (
          <button
            className={deciding ? 'button stop equal' : 'button stop'}
            onClick={(event) => step('STOP', event)}
          >
            Stop
          </button>
        )}
        {state.can({ type: 'THREE_PLAYERS' }) && (
          <div className="openings">
            <button className="button minor" onClick={(event) => step('THREE_PLAYERS', event)}>
              Three players
            </button>
            <button className="button minor" onClick={(event) => step('EAST_COMPLETE', event)}>
              East dealt a win
            </button>
          </div>
        )}
      </div>
      <div className="counter-foot">
        <button className="button" aria-disabled={trail.length < 2} onClick={back}>
          Back
        </button>
        <button className="button minor" onClick={() => send({ type: 'HELP' })}>
          Something went wrong
        </button>
        <p>{awake ? 'The screen will stay on.' : 'The screen may go to sleep.'}</p>
      </div>
      {state.matches('helping') && (
        <Mishaps
          title={words.title}
          onClose={() => send({ type: 'CLOSE_HELP' })}
          onNewGame={() => send({ type: 'NEW_GAME' })}
        />
      )}
    </div>
  );
}

export function Counter({ shortRules }: { shortRules: ShortRules }): JSX.Element {
  return (
    <Ready
      shortRules={shortRules}
      about="Lay this in the middle of the table, and tap Next once for each pass."
    >
      <Face />
    </Ready>
  );
}
