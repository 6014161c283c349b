// What the others' exposures say about a discard.
import { otherSeats, type Seat } from '#engine/seats.ts';
import { countOf, type Tile } from '#engine/tiles.ts';
import type { PlayView, SeatView } from '#engine/view.ts';
import { dangerFrom, dangerOf, shareWanting } from '#players/danger.ts';
import type { Rating } from '#players/rating.ts';
import { bestBy } from '#players/strategy.ts';
import { countWord, playerName } from '#teaching/narration/words.ts';
import { kindsIn, nameOf } from './tile-words.ts';

/** A tile is worth a warning when it is this much likelier to be somebody's Mahjong. */
const RISKIER = 0.03;
/** The coach owns up to a risk this large in its own discard. */
const RISKY = 0.08;

const showing = ({ seat, board }: SeatView): Seat[] =>
  otherSeats(seat).filter((other) => board.exposures[other].length > 0);

/** Says whose exposures a tile fits, if anyone's. */
export function dangerWords(view: SeatView, tile: Tile): string | undefined {
  const wanting = showing(view).filter((seat) => shareWanting(view, seat, tile) > 0);
  const player = bestBy(wanting, (seat) => dangerFrom(view, seat, tile));
  return player && `fits a hand that ${playerName(player, view.seat)} could be playing`;
}

/** Why a tile looks safe to throw, if the player can check it. */
export function safetyWords(view: SeatView, tile: Tile): string | undefined {
  const [first, second] = showing(view);
  if (tile === 'J') return 'nobody may call a joker';
  if (first && !dangerWords(view, tile))
    return `it doesn’t go with what ${second ? 'the others have' : `${playerName(first, view.seat)} has`} shown`;
  const thrown = countOf(view.board.discards, tile);
  return thrown > 0 ? `${countWord(thrown)} ${thrown > 1 ? 'have' : 'has'} been thrown already` : undefined;
}

export const saferWords = (view: SeatView, tile: Tile): string =>
  safetyWords(view, tile)
    ? `It’s safer, because ${safetyWords(view, tile)}.`
    : 'It looks less risky than the others.';

/** Speaks up when risk changed the coach's discard, or when it is taking one. */
export function riskWords(view: PlayView, { outlook }: Rating, discard: Tile): string | undefined {
  const cheapest = bestBy(kindsIn(view.rack), (tile) => outlook.logOdds([tile])) ?? discard;
  const feared = dangerOf(view, cheapest) - dangerOf(view, discard) > RISKIER && dangerWords(view, cheapest);
  if (feared) return `Hold your ${nameOf(cheapest)}: it ${feared}.`;
  const risk = dangerOf(view, discard) > RISKY && dangerWords(view, discard);
  return risk ? `It ${risk}, but yours comes first.` : undefined;
}
