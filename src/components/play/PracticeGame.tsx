import { useCallback, useEffect, useState, type JSX } from 'react';
import { noticeIfSlow } from '#browser/notice.ts';
import { withoutCard } from '#browser/workers/calls.ts';
import { coach } from '#browser/workers/coach.ts';
import { askOpponent, opponents } from '#browser/workers/opponents.ts';
import { useTable } from '#components/shared/hand/use-table.ts';
import { Waiting } from '#components/ui/Island.tsx';
import { COURTESY } from '#engine/charleston/passes.ts';
import { canTakeBack } from '#engine/game-log.ts';
import { newGame } from '#engine/setup.ts';
import { inCharleston } from '#engine/view.ts';
import type { Seating } from '#links/game.ts';
import type { Critic } from '#machines/table.ts';
import type { Place } from '#storage/bookmark.ts';
import type { Desk, SavedGame } from './desk.ts';
import { EarlierCard } from './EarlierCard.tsx';
import { Passing } from './Passing.tsx';
import type { NextHand } from './Result.tsx';
import { usePlaySettings } from './settings.ts';
import { useRack } from './use-rack.ts';

export const NO_MOVES = { moves: [], slips: [], justMoved: false };

interface PracticeGameProps extends Seating, Pick<Desk, 'sheets' | 'later' | 'isRoomy'> {
  place: Place<'game'>;
  mush: boolean;
  takesFocus: boolean;
  isInUse: boolean;
  /** She has just come from the review, to try a move again. */
  isRetried: boolean;
  onRestart: () => void;
  onMove: () => void;
  onNeedLater: (isNeeded: boolean) => void;
  onNextHand: (next: NextHand) => void;
  /** The saved game has been put back to an earlier point, and must be opened afresh. */
  onRewound: () => void;
}

export function PracticeGame({
  test,
  place,
  mush,
  takesFocus,
  isInUse,
  sheets,
  later,
  isRoomy,
  onNeedLater,
  ...props
}: PracticeGameProps): JSX.Element {
  // A saved game keeps the card that it began with.
  const [{ setup, game, saved }] = useState(() => {
    const kept = place.read();
    const begun = kept?.setup ?? props.setup;
    return { setup: begun, game: newGame(begun), saved: kept };
  });
  useEffect(() => void (isInUse && opponents.prepare(game.card)), [isInUse, game]);

  function keep(change: Partial<SavedGame>): boolean {
    props.onMove();
    return place.save({ ...NO_MOVES, ...place.read(), setup, test, ...change });
  }

  const { seat } = setup;
  const [pinned, setPinned] = useState(saved?.pinned);
  const [{ checksPasses, isCoached = false }, changeSettings] = usePlaySettings();
  const critic = useCallback<Critic>(
    ({ view, move }) =>
      noticeIfSlow(
        'the coach',
        coach.ask('remark', view.card, { view: withoutCard(inCharleston(view)), move, pinned }),
      ),
    [pinned],
  );
  const table = useTable(
    { game, seat, until: COURTESY.id },
    askOpponent,
    saved,
    (progress) => keep({ ...progress, play: undefined }),
    checksPasses && later && !test ? critic : undefined,
  );
  const { log, slips } = table.state.context;
  const [stage, setStage] = useState({
    isPlaying: saved?.play !== undefined && !table.isRestarted,
    takesFocus,
  });
  // When she tries again, the advice that she has just read is at the table too.
  const [isReminded, setReminded] = useState(props.isRetried);
  const desk: Desk = {
    ...{ sheets, later, isRoomy, pinned, keep },
    isCoached: isCoached || isReminded,
    setCoached(isOn) {
      setReminded(false);
      changeSettings({ isCoached: isOn });
    },
    labels: [...(setup.variant === 'classic' ? ['Classic'] : []), ...(saved?.asPlayed ? ['Second try'] : [])],
    hints: !test,
    rack: useRack(saved?.rack, (rack) => keep({ rack })),
    read: place.read,
    pin(id) {
      setPinned(id);
      keep({ pinned: id });
    },
  };

  function playOn(isPlaying: boolean): void {
    keep({ play: isPlaying ? { moves: '', slips: [], isOver: false } : undefined });
    setStage({ isPlaying, takesFocus: true });
  }

  // A hand can end before it is played, on East's dealt tiles.
  const hasEnded = log.game.phase === 'over';
  function leavePlay(): void {
    playOn(false);
    if (hasEnded) table.send({ type: 'UNDO' });
  }

  const isPlaying = hasEnded || (stage.isPlaying && table.state.matches('over'));
  const needsLater = isPlaying || pinned !== undefined || isCoached;
  useEffect(() => onNeedLater(needsLater), [onNeedLater, needsLater]);
  return (
    <>
      {setup.isOwnCard && <EarlierCard card={setup.card} onRestart={props.onRestart} />}
      {!isPlaying ? (
        <Passing {...{ table, desk, mush }} takesFocus={stage.takesFocus} onPlayOn={() => playOn(true)} />
      ) : later ? (
        <later.Play
          {...{ seat, desk }}
          game={log.game}
          takesFocus={stage.takesFocus}
          onLeave={canTakeBack(log, seat) ? leavePlay : undefined}
          onNextHand={props.onNextHand}
        />
      ) : (
        <Waiting />
      )}
      {later && sheets.open === 'review' && log.game.phase !== 'charleston' && (
        <later.Debrief
          {...{ log, seat, slips, desk }}
          onRetry={(earlier) => {
            keep(earlier);
            props.onRewound();
          }}
        />
      )}
    </>
  );
}
