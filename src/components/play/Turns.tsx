import { useEffect, useMemo, useRef, useState, type JSX } from 'react';
import { DiscardsDialog, Felt } from '#components/board/Felt.tsx';
import { Rack } from '#components/board/Rack.tsx';
import { Tile } from '#components/board/Tile.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { Verdict } from '#components/shared/ruling/Verdict.tsx';
import { Alert } from '#components/ui/Alert.tsx';
import { Button } from '#components/ui/Button.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { useOpenDialog } from '#components/ui/use-history.ts';
import { countOf } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import { closeDialog, openDialog } from '#links/history.ts';
import type { HandEvent } from '#machines/hand.ts';
import { advisedChance, advisedMove } from '#teaching/coach/judgment.ts';
import { advisedCallWords, changeWords } from '#teaching/coach/play-advice.ts';
import { costOf } from '#teaching/coach/play-slips.ts';
import { playTalk } from '#teaching/narration/play-talk.ts';
import { AboveRack, Aside } from './Aside.tsx';
import { CONTROLS, type Control, type ControlsName } from './controls.ts';
import { useGame } from './game-context.ts';
import { OfferList, Overlay } from './Overlay.tsx';
import { rackOrderOf } from './rack-order.ts';
import { usePlaySettings } from './settings.ts';
import { GameLabels, Tools } from './Tools.tsx';
import { currentAdvice, useAdvice } from './use-advice.ts';
import './play.css';

const NAMES = Object.keys(CONTROLS) as ControlsName[];

/** The table from East's first discard until the hand ends. */
export function Turns({ view, takesFocus }: { view: PlayView; takesFocus: boolean }): JSX.Element {
  const game = useGame();
  const { hand, hints } = game;
  const { state, send } = hand;
  const { log, refused, slips, hasLostMoves } = state.context;
  const { pinned } = game.saved;
  const [{ asks }, changeSettings] = usePlaySettings();
  const dialog = useOpenDialog();
  const name = NAMES.find((each) => state.matches({ play: each })) ?? 'watching';
  const order = rackOrderOf(game);
  const rack = order.layOut(view.rack);
  const { own, tiles, toggle, choose } = useSelection(rack, log, {
    isSingle: name !== 'answering',
    onChange(positions) {
      order.onChoose(rack, positions);
      if (refused) send({ type: 'DISMISS' });
    },
  });
  const [listed, setListed] = useState<{ label: string; log: object }>();
  // If every discard is asked about, the words must not give away what the pause does not.
  const pointsOut = hints && !(name === 'answering' && asks === 'always');
  const isJudged = pointsOut && name !== 'watching';
  const advised = useMemo(
    () => (isJudged ? advisedChance(view, pinned) : undefined),
    [isJudged, view, pinned],
  );
  const holdsOutJoker = hints && name === 'discarding' && tiles[0] === 'J';
  const isWastingJoker = useMemo(() => {
    const move = holdsOutJoker && advisedMove(view, pinned);
    return move && !(move.type === 'discard' && move.tile === 'J');
  }, [holdsOutJoker, view, pinned]);
  const { main, others, mahjong } = CONTROLS[name]({ view, chosen: tiles, hints: pointsOut, advised });
  // Two jokers can call almost any discard, so the table would stop every time.
  const offersToAskLess =
    pointsOut &&
    view.task === 'answer' &&
    main.isUrged &&
    !view.rack.includes(view.discard) &&
    countOf(view.rack, 'J') > 1;
  const list =
    dialog === 'offers' && listed?.log === log
      ? others.find(({ label, offers }) => offers && label === listed.label)
      : undefined;
  const isWarned = dialog === 'joker' && isWastingJoker;
  // Each is an entry in the history, so that Back closes it. The entry goes when there is nothing left to show.
  useEffect(() => {
    if ((dialog === 'offers' && !list) || (dialog === 'joker' && !isWarned)) closeDialog();
  });
  const talk = playTalk(view, { hints: pointsOut, isAsked: name === 'answering', advised });
  const coached = useAdvice(name !== 'watching');
  const cost = refused && costOf(view, refused.rule);

  // The main button stays from turn to turn, so it is where the focus goes when its owner has gone.
  const [slipsAtFirst] = useState(slips.length);
  const mainRef = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if ((takesFocus || slips.length > slipsAtFirst) && document.activeElement === document.body)
      mainRef.current?.focus({ preventScroll: true });
  });

  function act(event: HandEvent): void {
    setListed(undefined);
    send(event);
  }

  function askLess(): void {
    changeSettings({ asks: 'if-useful' });
    act({ type: 'let-go', seat: view.seat });
  }

  function press({ label, event, offers }: Control): void {
    if (event?.type === 'discard' && isWastingJoker && !isWarned) openDialog('joker');
    else if (event) act(event);
    else if (offers) {
      act({ type: 'DISMISS' });
      setListed({ label, log });
      openDialog('offers');
    }
  }

  const buttonFor = (control: Control, place: string): JSX.Element => (
    <button
      key={place}
      ref={control === main ? mainRef : undefined}
      className={`button ${place} ${control.isUrged && !list && !(control === main && isWastingJoker) ? 'primary' : ''}`}
      aria-disabled={!control.event && !control.offers}
      onClick={() => (control === list ? setListed(undefined) : press(control))}
    >
      {control === list ? 'Cancel' : control === main && isWarned ? 'Discard it anyway' : control.label}
    </button>
  );

  return (
    <div className="stack play">
      <div className="stack turns" data-frame data-step={name}>
        <Felt view={view}>
          <GameLabels />
          {list?.offers && (
            <OfferList
              name={list.label}
              offers={list.offers}
              advised={advised ?? currentAdvice(coached)?.move}
              noteOn={(move, isAdvised) =>
                hints && move.type === 'call'
                  ? (isAdvised ? advisedCallWords : changeWords)(view, move, pinned)
                  : undefined
              }
              onTake={act}
            />
          )}
          {isWarned && (
            <Overlay name="Before you throw a joker">
              <p className="callout">
                <b>Throw a joker?</b> It can stand for any tile in a group of three or more, and once it’s
                thrown you can’t get it back.
              </p>
              <Button onClick={() => choose([])}>Keep my joker</Button>
            </Overlay>
          )}
          {cost && (
            <Overlay name="Not allowed" key={slips.length}>
              <Verdict right={false} rule={cost.rule} form="statement">
                {cost.words}
              </Verdict>
              <Button onClick={() => act({ type: 'DISMISS' })}>Take it back</Button>
            </Overlay>
          )}
          {state.hasTag('stalled') && (
            <Overlay name="Trouble">
              <NotLoaded what="The other players" onRetry={() => act({ type: 'RETRY' })} />
            </Overlay>
          )}
        </Felt>
        <div className="latest-news">
          {talk.tile && <Tile tile={talk.tile} silent />}
          <p className="prompt" aria-live="polite" aria-atomic>
            <span>{talk.news}</span> {isWastingJoker ? 'That’s a joker. Are you sure?' : talk.ask}
          </p>
        </div>
        {offersToAskLess ? (
          <button className="aim ask-less" onClick={askLess}>
            Your jokers could call almost anything. <b>Tap here to be asked only when a call would help.</b>
          </button>
        ) : (
          <AboveRack coached={coached} />
        )}
        <Rack
          tiles={rack}
          fresh={view.task === 'discard' && view.arrival.by !== 'charleston' ? view.fresh : []}
          chosen={own}
          advised={currentAdvice(coached)?.tiles}
          onToggle={name === 'watching' ? undefined : toggle}
          onMove={(from, to) => order.onMove(rack, from, to)}
        />
        <div className="play-controls">
          {buttonFor(main, 'main')}
          {others.map((control) => buttonFor(control, control.label.toLowerCase()))}
          {mahjong && buttonFor(mahjong, 'mahjong')}
        </div>
        <Tools />
      </div>
      <Alert>
        {hasLostMoves &&
          'The saved moves for this hand were not legal, so it starts again from the first discard.'}
      </Alert>
      <Aside coached={coached} onChoose={choose} />
      <DiscardsDialog view={view} />
    </div>
  );
}
