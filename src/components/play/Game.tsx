import { useEffect, useImperativeHandle, useMemo, useState, type JSX, type Ref } from 'react';
import { fetchAhead } from '#browser/in-use.ts';
import { noticeIfSlow } from '#browser/notice.ts';
import { playedCard } from '#browser/store.ts';
import { withoutCard } from '#browser/workers/calls.ts';
import { coach } from '#browser/workers/coach.ts';
import { askOpponent, opponents } from '#browser/workers/opponents.ts';
import { Waiting } from '#components/board/Waiting.tsx';
import { useHand } from '#components/shared/hand/use-hand.ts';
import { Dialog } from '#components/ui/Dialog.tsx';
import { lazy } from '#components/ui/lazy.tsx';
import type { Move } from '#engine/game.ts';
import { newGame } from '#engine/setup.ts';
import { inCharleston } from '#engine/view.ts';
import type { Seating } from '#links/game.ts';
import { closeDialog } from '#links/history.ts';
import { criticActor, playerActor } from '#machines/hand-actors.ts';
import { handMachine, handProgressOf, type HandState } from '#machines/hand.ts';
import type { Bookmark } from '#storage/bookmark.ts';
import { EarlierCard } from './EarlierCard.tsx';
import { GameContext, unplayedGame, type PracticeGame, type SavedGame } from './game-context.ts';
import { Passing } from './Passing.tsx';
import type { NextHand } from './Result.tsx';
import { readPlaySettings, usePlaySettings } from './settings.ts';

const Play = lazy('The rest of the table', async () => (await import('./Play.tsx')).Play, <Waiting />);
const Debrief = lazy('The review', async () => (await import('./Debrief.tsx')).Debrief);

/** The hand chart, with the other players and the coach thinking in their workers. */
const chartFor = (bookmark: Bookmark<'game'>, isTest: boolean): typeof handMachine =>
  handMachine.provide({
    guards: { hasCritic: () => !isTest && readPlaySettings().checksPasses === true },
    actors: {
      player: playerActor(askOpponent),
      critic: criticActor(({ view, move }) => {
        const turn = { view: withoutCard(inCharleston(view)), move, pinned: bookmark.read()?.pinned };
        return noticeIfSlow('the coach', coach.ask('remark', view.card, turn));
      }),
    },
  });

interface GameProps extends Seating {
  bookmark: Bookmark<'game'>;
  ref: Ref<PracticeGame>;
  takesFocus: boolean;
  onRestart: () => void;
  onMove: () => void;
  onNextHand: (next: NextHand) => void;
}

export function Game({ test, bookmark, ref, ...props }: GameProps): JSX.Element {
  const [{ setup, input }] = useState(() => {
    const progress = bookmark.read();
    // A saved game keeps the card that it began with.
    const begun = {
      ...props.setup,
      ...progress?.setup,
      card: playedCard(progress?.cardId) ?? props.setup.card,
    };
    return { setup: begun, input: { game: newGame(begun), seat: begun.seat, progress } };
  });
  useEffect(() => fetchAhead(() => opponents.prepare(input.game.card)), [input]);
  const chart = useMemo(() => chartFor(bookmark, test), [bookmark, test]);
  function saveGame(state: HandState, change?: Partial<SavedGame>): void {
    props.onMove();
    const played = { ...handProgressOf(state), isOver: state.matches('over') };
    bookmark.save({ ...bookmark.read(), ...unplayedGame({ setup, test }), ...played, ...change });
  }
  const hand = useHand(chart, input, bookmark, saveGame);
  const [settings, changeSettings] = usePlaySettings();
  // On a second try, the advice that has just been read is at the table too.
  const [isReminded, setReminded] = useState(false);
  const game: PracticeGame = {
    hand,
    setup,
    hints: !test,
    saved: bookmark.read() ?? {},
    keep: (change) => saveGame(hand.actor.getSnapshot(), change),
    isCoached: settings.isCoached === true || isReminded,
    setCoached(isCoached) {
      setReminded(false);
      changeSettings({ isCoached });
    },
  };
  useImperativeHandle(ref, () => game);
  const [opening] = useState(hand.state.context.log);
  const isPassing = hand.state.matches('charleston');
  const [wasPassing] = useState(isPassing);
  const takesFocus = props.takesFocus || isPassing !== wasPassing || hand.state.context.log !== opening;
  function retryFrom(move: Move): void {
    closeDialog();
    setReminded(true);
    hand.send({ type: 'REWIND', to: move });
  }
  return (
    <GameContext value={game}>
      {setup.isOwnCard && <EarlierCard card={setup.card} onRestart={props.onRestart} />}
      {isPassing ? (
        <Passing takesFocus={takesFocus} />
      ) : (
        <Play takesFocus={takesFocus} onNextHand={props.onNextHand} />
      )}
      {hand.view.phase !== 'charleston' && (
        <Dialog name="review" title="How it went" look="whole">
          <Debrief onRetry={retryFrom} />
        </Dialog>
      )}
    </GameContext>
  );
}
