import { passingViewOf, type PassingView } from './charleston/view.ts';
import type { Common, Game, Heard, Over } from './game.ts';
import { playingViewOf, type PlayingView } from './play/view.ts';
import { seatAt, type Seat } from './seats.ts';
import type { Tile } from './tiles.ts';
import { liveWall } from './variants.ts';

interface CommonView extends Pick<Common, 'variant' | 'card' | 'board'>, Omit<Heard, 'offers'> {
  seat: Seat;
  rack: Tile[];
  fresh: Tile[];
  /** How many tiles are left to draw. */
  wall: number;
  /** The same, with the dead wall. */
  hidden: number;
  offer: number | null;
  /** Heard only once this seat has named its own number. */
  partnerOffer: number | null;
}

export type CharlestonView = CommonView & PassingView;
export type PlayView = CommonView & PlayingView;
export type AnswerView = Extract<PlayView, { task: 'answer' }>;
/** Once a hand is over, all four show their tiles. */
export type OverView = CommonView & Pick<Over, 'phase' | 'win' | 'racks'> & { task: 'wait' };

/** All that one seat knows. It is built field by field, so that nothing hidden can slip in. */
export type SeatView = CharlestonView | PlayView | OverView;

export function viewOf(game: Game, seat: Seat): SeatView {
  const { stoppedBy, allBlindOn, offers } = game.heard;
  const common: CommonView = {
    variant: game.variant,
    card: game.card,
    seat,
    rack: game.racks[seat],
    fresh: game.fresh[seat],
    board: game.board,
    wall: liveWall(game),
    hidden: game.wall.length,
    stoppedBy,
    allBlindOn,
    offer: offers[seat],
    partnerOffer: offers[seat] === null ? null : offers[seatAt(seat, 'across')],
  };
  switch (game.phase) {
    case 'charleston':
      return Object.assign(common, passingViewOf(game, seat));
    case 'play':
      return Object.assign(common, playingViewOf(game, seat));
    case 'over':
      return { ...common, phase: 'over', task: 'wait', win: game.win, racks: game.racks };
  }
}

/** For code that only runs during the passing, such as the panel of a passing state. */
export function inCharleston(view: SeatView): CharlestonView {
  if (view.phase !== 'charleston') throw new Error(`The Charleston is over, and the phase is ${view.phase}.`);
  return view;
}
