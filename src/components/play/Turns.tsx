import { useEffect, useMemo, useRef, useState, type JSX, type ReactNode } from 'react';
import { Felt, TilesOnView } from '#components/board/Felt.tsx';
import { positionsOf, Rack } from '#components/board/Rack.tsx';
import { Tile } from '#components/board/Tile.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { Verdict } from '#components/shared/ruling/Verdict.tsx';
import { Sheet } from '#components/ui/Dialog.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { toggled } from '#components/ui/toggled.ts';
import { countOf } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import type { PlayEvent } from '#machines/play.ts';
import { advisedChance, advisedMove } from '#teaching/coach/judgment.ts';
import { advisedCallWords, changeWords } from '#teaching/coach/play-advice.ts';
import { costOf } from '#teaching/narration/play-slips.ts';
import { playTalk } from '#teaching/narration/play-talk.ts';
import { Aim } from './Aim.tsx';
import { Aside } from './Aside.tsx';
import { CoachAdvice } from './Coach.tsx';
import { CONTROLS, type Control, type ControlsName } from './controls.ts';
import type { Desk } from './desk.ts';
import { GameLabels } from './GameLabels.tsx';
import { OfferList, Overlay } from './Overlay.tsx';
import { usePlaySettings } from './settings.ts';
import { advisedLine, advisedTiles, useAdvice } from './use-advice.ts';
import type { PlayControl } from './use-play.ts';

const NAMES = Object.keys(CONTROLS) as ControlsName[];

interface TurnsProps {
  view: PlayView;
  play: PlayControl;
  desk: Desk;
  takesFocus: boolean;
  tools: ReactNode;
}

/** The table from East's first discard until the hand ends. */
export function Turns({
  view,
  play: { state, send, isRestarted },
  desk,
  takesFocus,
  tools,
}: TurnsProps): JSX.Element {
  const { log, slip, pacing } = state.context;
  const { hints, sheets } = desk;
  const name = NAMES.find((each) => state.matches(each)) ?? 'watching';
  const { rack, own, tiles, choose } = useSelection(view.rack, desk.rack, log);
  const [listed, setListed] = useState<{ label: string; log: object }>();
  const { pinned } = desk;

  // If she is asked about every discard, the words must not give away what the pause does not.
  const pointsOut = hints && !(name === 'answering' && pacing.asks === 'always');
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
  const [, changeSettings] = usePlaySettings();
  // Two jokers can call almost any discard, so the table would wait for her every time.
  const offersToAskLess =
    pointsOut &&
    view.task === 'answer' &&
    main.isUrged &&
    !view.rack.includes(view.discard) &&
    countOf(view.rack, 'J') > 1;
  const list =
    sheets.open === 'offers' && listed?.log === log
      ? others.find(({ label, offers }) => offers && label === listed.label)
      : undefined;
  const isWarned = sheets.open === 'joker' && isWastingJoker;
  // Each is a step in the history, so that Back closes it. The step goes when there is nothing left to show.
  useEffect(() => {
    if ((sheets.open === 'offers' && !list) || (sheets.open === 'joker' && !isWarned)) sheets.close();
  });
  const talk = playTalk(view, { hints: pointsOut, isAsked: name === 'answering', advised });
  const coached = useAdvice(view, desk, name !== 'watching');
  const cost = slip && costOf(view, slip.rule);

  // The main button stays from turn to turn, so it is where the focus goes when its owner has gone.
  const mainRef = useRef<HTMLButtonElement>(null);
  const [hasBeenUsed, setUsed] = useState(takesFocus);
  useEffect(() => {
    if (hasBeenUsed && document.activeElement === document.body)
      mainRef.current?.focus({ preventScroll: true });
  });

  function act(event: PlayEvent): void {
    setUsed(true);
    setListed(undefined);
    send(event);
  }

  function askLess(): void {
    changeSettings({ asks: 'if-useful' });
    act({ type: 'let-go', seat: view.seat });
  }

  function select(positions: number[]): void {
    choose({ own: positions });
    if (slip) send({ type: 'TAKE_BACK' });
  }

  function press({ label, event, offers }: Control): void {
    if (event?.type === 'discard' && isWastingJoker && !isWarned) sheets.show('joker');
    else if (event) act(event);
    else if (offers) {
      act({ type: 'TAKE_BACK' });
      setListed({ label, log });
      sheets.show('offers');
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
        <Felt view={view} onOpenDiscards={() => sheets.show('discards')}>
          <GameLabels labels={desk.labels} />
          {list?.offers && (
            <OfferList
              name={list.label}
              offers={list.offers}
              advised={advised ?? (coached?.isCurrent ? coached.answer?.move : undefined)}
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
              <button className="button" onClick={() => select([])}>
                Keep my joker
              </button>
            </Overlay>
          )}
          {cost && (
            <Overlay name="Not allowed" key={state.context.slips.length}>
              <Verdict right={false} rule={cost.rule} form="statement">
                {cost.words}
              </Verdict>
              <button className="button" onClick={() => act({ type: 'TAKE_BACK' })}>
                Take it back
              </button>
            </Overlay>
          )}
          {state.matches('stalled') && (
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
        ) : coached && !desk.isRoomy ? (
          <CoachAdvice {...coached} sheets={sheets} />
        ) : (
          <Aim {...{ view, desk }} lead={advisedLine(coached)} />
        )}
        <Rack
          tiles={rack}
          fresh={view.task === 'discard' && view.arrival.by !== 'charleston' ? view.fresh : []}
          chosen={own}
          advised={advisedTiles(coached)}
          onToggle={
            name === 'watching'
              ? undefined
              : (at) => select(name === 'answering' || own.includes(at) ? toggled(own, at) : [at])
          }
          onMove={(from, to) => desk.rack.onMove(rack, from, to)}
        />
        <div className="play-controls">
          {buttonFor(main, 'main')}
          {others.map((control) => buttonFor(control, control.label.toLowerCase()))}
          {mahjong && buttonFor(mahjong, 'mahjong')}
        </div>
        {tools}
      </div>
      {isRestarted && log.moves.length === 0 && (
        <p className="callout wrong" role="alert">
          The saved moves for this hand were not legal, so it starts again from the first discard.
        </p>
      )}
      <Aside {...{ view, desk, coached }} onChoose={(picked) => select(positionsOf(rack, picked))} />
      {sheets.open === 'discards' && (
        <Sheet title="Discards and exposures" onClose={sheets.close}>
          <TilesOnView view={view} />
        </Sheet>
      )}
    </div>
  );
}
