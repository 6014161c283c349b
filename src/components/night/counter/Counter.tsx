import { useEffect, useMemo, useRef, useState, type JSX, type MouseEvent } from 'react';
import { canSpeak, speak } from '#browser/speech.ts';
import { catchUp } from '#browser/store.ts';
import { keepAwake } from '#browser/wake-lock.ts';
import { LargerText } from '#components/shared/site/LargerText.tsx';
import { Bookmarked } from '#components/ui/Bookmarked.tsx';
import { Island } from '#components/ui/Island.tsx';
import { useInUse } from '#components/ui/use-in-use.ts';
import { useLoaded } from '#components/ui/use-loaded.ts';
import { useTableRules } from '#components/ui/use-saved.ts';
import { useSheets } from '#components/ui/use-sheets.ts';
import { href, readQuery } from '#links/paths.ts';
import { rulesWithLink } from '#links/table-rules.ts';
import type { CounterStep } from '#machines/counter.ts';
import type { Place } from '#storage/bookmark.ts';
import { ONLY } from '#storage/records.ts';
import { playersAt, wordsFor } from '#teaching/narration/counter-stages.ts';
import { differingOptions } from '#teaching/rulings/settings.ts';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
import { Board } from './Board.tsx';
import { Help, HELP_NAMES, loadHelpers, type HelpName } from './Help.tsx';
import { useCounter } from './use-counter.ts';

/** After this long it is another game night, and the counter opens on the first pass. */
const PLACE_KEPT_MS = 12 * 60 * 60 * 1000;
const LOOK_AT_CLOCK_MS = 60 * 1000;

interface FaceProps {
  place: Place<'counter'>;
  speaking: boolean;
  onSpeaking: (speaking: boolean) => void;
}

function Face({ place, speaking, onSpeaking }: FaceProps): JSX.Element {
  // A cheat sheet's code carries the rules printed on it. They hold for this page alone.
  const own = useTableRules();
  const [link] = useState(readQuery);
  const linked = useMemo(() => rulesWithLink(own, link), [own, link]);
  const help = useSheets<HelpName>();
  const [state, send] = useCounter(place, linked, help.open !== null);
  const { trail, tableRules } = state.context;
  const words = wordsFor(trail.at(-1)!, trail.at(-2), tableRules);
  const deciding = trail.at(-1) === 'deciding';

  // Fetched once the counter is in use, so that help is there before it is needed.
  const helpers = useLoaded(loadHelpers, useInUse() || help.open !== null);
  const helpButton = (name: HelpName): JSX.Element => (
    <button className="button minor" onClick={() => help.show(name)}>
      {HELP_NAMES[name]}
    </button>
  );

  const [awake, setAwake] = useState(false);
  useEffect(() => keepAwake(setAwake), []);

  const spoken = words.pass
    ? `${words.title}.${words.pass.blind ? ' Blind pass allowed.' : ''}`
    : `${words.title} ${words.aside}`;
  useEffect(() => {
    if (speaking) speak(spoken);
  }, [speaking, spoken]);

  // Whichever button was tapped, Space should go forward next, and a button that vanishes must not take the focus with it.
  const forward = useRef<HTMLButtonElement>(null);
  const step = (type: CounterStep): void => {
    send({ type });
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
          <button className="button minor" aria-pressed={speaking} onClick={() => onSpeaking(!speaking)}>
            Read aloud
          </button>
        )}
        <LargerText />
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
        <button className="button go" ref={forward} onClick={() => step(deciding ? 'CONTINUE' : 'NEXT')}>
          {deciding ? 'Continue' : 'Next'}
        </button>
        {state.can({ type: 'STOP' }) && (
          <button className={deciding ? 'button stop equal' : 'button stop'} onClick={() => step('STOP')}>
            Stop
          </button>
        )}
        {state.can({ type: 'THREE_PLAYERS' }) && (
          <div className="openings">
            <button className="button minor" onClick={() => step('THREE_PLAYERS')}>
              Three players
            </button>
            <button className="button minor" onClick={() => step('EAST_COMPLETE')}>
              East dealt a win
            </button>
          </div>
        )}
        {words.isLast && (
          <div className="openings after">
            {helpButton('who-pays')}
            {helpButton('settle')}
          </div>
        )}
      </div>
      <div className="counter-foot">
        <button className="button" aria-disabled={trail.length < 2} onClick={back}>
          Back
        </button>
        {!words.isLast && helpButton('went-wrong')}
        <p>
          {differingOptions(linked, own).length > 0 && 'Using your link’s table rules. '}
          {awake ? 'The screen will stay on.' : 'The screen may go to sleep.'}
        </p>
      </div>
      {help.open && (
        <Help
          name={help.open}
          helpers={helpers}
          title={words.title}
          game={{ players: playersAt(trail), isDealtWin: trail.at(-1) === 'east-wins' }}
          onClose={help.close}
          onNewGame={() => {
            send({ type: 'NEW_GAME' });
            help.close();
          }}
        />
      )}
    </div>
  );
}

function KeptCounter(): JSX.Element {
  const [speaking, setSpeaking] = useState(false);
  // A counter left awake on the table hears nothing else that would tell it the night is over.
  useEffect(() => {
    const timer = setInterval(catchUp, LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Bookmarked kind="counter" id={ONLY} keptFor={PLACE_KEPT_MS}>
      {(place) => <Face place={place} speaking={speaking} onSpeaking={setSpeaking} />}
    </Bookmarked>
  );
}

export function Counter({ shortRules }: { shortRules: ShortRules }): JSX.Element {
  return (
    <Island
      shortRules={shortRules}
      about="Lay this in the middle of the table, and tap Next once for each pass."
    >
      <KeptCounter />
    </Island>
  );
}
