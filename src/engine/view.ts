import type { Card } from './card/card.ts';
import type { PassId } from './charleston/passes.ts';
import { passingViewOf, type PassingView } from './charleston/view.ts';
import type { Ending, Game } from './game.ts';
import { playTask, type PlayTask } from './play/phase.ts';
import { seatAt, type Seat } from './seats.ts';
import type { Tile } from './tiles.ts';
import type { Variant } from './variant-names.ts';

interface CommonView {
  variant: Variant;
  card: Card;
  seat: Seat;
  rack: Tile[];
  fresh: Tile[];
  stoppedBy: Seat | null;
  allBlindOn: PassId | null;
  offer: number | null;
  /** Heard only once this seat has named her own number. */
  partnerOffer: number | null;
}

export type CharlestonView = CommonView & PassingView;
export type PlayView = CommonView & { phase: 'play'; task: PlayTask };
export type OverView = CommonView & { phase: 'over'; task: 'wait'; ending: Ending };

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
    stoppedBy,
    allBlindOn,
    offer: offers[seat],
    partnerOffer: offers[seat] === null ? null : offers[seatAt(seat, 'across')],
  };
  switch (game.phase) {
    case 'charleston':
      return { ...common, ...passingViewOf(game, seat) };
    case 'play':
      return { ...common, phase: 'play', task: playTask(game, seat) };
    case 'over':
      return { ...common, phase: 'over', task: 'wait', ending: game.ending };
  }
}

/** For code that only runs during the passing, such as the panel of a passing state. */
export function inCharleston(view: SeatView): CharlestonView {
  if (view.phase !== 'charleston') throw new Error(`The Charleston is over, and the phase is ${view.phase}.`);
  return view;
}
