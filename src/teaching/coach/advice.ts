// What the coach would do from the player's seat, and why.
import type { CardLine } from '#engine/card/card.ts';
import type { Match } from '#engine/card/matcher.ts';
import type { Move } from '#engine/game.ts';
import type { Level } from '#engine/levels.ts';
import type { Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import { lineToFollow } from '#players/best-hands.ts';
import { choiceFor, currentRating } from '#players/coach.ts';
import { chanceOf, FEWEST_LINES_FOR_A_CHANCE } from '#players/odds/calibration.ts';
import { aimsIn, type Aim } from '#players/odds/prospects.ts';
import type { LiveView, Rating } from '#players/rating.ts';
import * as asides from './asides.ts';
import { passingWords } from './charleston-words.ts';
import { classicMove, classicWords, plainWords } from './classic-advice.ts';
import { sacrificeWords, usefulGivenUp } from './give-words.ts';
import { buildingWords, type NamedAim } from './keep-words.ts';
import { hopelessWords, turnWords } from './turn-words.ts';

export interface Advice {
  move: Move;
  /** To mark on the player's rack, and among the face-down tiles. */
  tiles: Tile[];
  faceDown: number[];
  /** The hand that the words are about, as the move would leave it. */
  hand?: Match & Pick<Aim, 'hasNearer'>;
  words: string[];
  /** More, for when there is room. */
  asides: string[];
  /** How many in a hundred such hands win, if the player goes on as the coach would. */
  chance?: number;
}

export interface Asking {
  /** The id of the line that the player is playing. */
  pinned?: string;
  /** Given only at the practice table, where chances have been measured. */
  opponents?: Level;
  /** The view holds a rack and nothing of the table, so nothing can be said of what is unseen. */
  isRackAlone?: boolean;
}

const adviceOf = (move: Move, words: string[]): Advice => ({
  move,
  tiles: 'tiles' in move ? move.tiles : 'tile' in move ? [move.tile] : [],
  faceDown: move.type === 'pass' ? move.blind : [],
  words,
  asides: [],
});

function asidesOn(view: LiveView, rating: Rating, best: NamedAim, { isRackAlone }: Asking): string[] {
  const { move } = rating;
  const isSettled = move.type === 'call' || move.type === 'exchange';
  return [
    view.phase === 'play' && !isRackAlone && !best.hasNearer && asides.unseenWords(rating, best),
    !best.isPinned && asides.secondHandWords(rating),
    !best.isPinned && !isSettled && asides.nearerOnPaperWords(view, rating, best),
    move.type === 'pass' && asides.giftWords(view, rating),
    move.type === 'discard' && asides.keptFromExchangeWords(view, best),
  ].filter((words) => typeof words === 'string');
}

/** The words count only what this move gives up, and not the pass or discard that will follow it. */
function asDescribed(view: LiveView, chosen: Rating, followed?: CardLine): Rating {
  const { move } = chosen;
  if (move.type === 'pass' || move.type === 'discard') return chosen;
  return view.phase === 'play' ? { ...chosen, gives: [] } : { ...currentRating(view, followed), move };
}

function weighedAdvice(view: LiveView, chosen: Rating, asking: Asking, followed?: CardLine): Advice {
  const rating = asDescribed(view, chosen, followed);
  const [aim] = aimsIn(rating, 1);
  if (!aim) return adviceOf(rating.move, view.phase === 'play' ? hopelessWords(view, rating) : []);
  const isPinned = followed !== undefined;
  const best = { ...aim, isPinned, isSetBack: usefulGivenUp(rating, aim).length > 0 };
  const words = [
    ...(view.phase === 'play'
      ? turnWords(view, rating, best)
      : [...buildingWords(best), passingWords(rating, best, view.card)]),
    ...sacrificeWords(currentRating(view), rating, view.card),
  ];
  const warning = asides.pinWords(view, asking.pinned, followed);
  const { line, distance, slots, used, hasNearer } = best;
  const { opponents } = asking;
  const hasChance = opponents && !isPinned && view.card.length >= FEWEST_LINES_FOR_A_CHANCE;
  return {
    ...adviceOf(rating.move, warning ? [...words, warning] : words),
    hand: { line, distance, slots, used, hasNearer },
    asides: asidesOn(view, rating, best, asking),
    chance: hasChance ? chanceOf(chosen, opponents) : undefined,
  };
}

/** For a seat whose move it is. */
export function adviceAt(view: LiveView, asking: Asking = {}): Advice {
  if (view.variant === 'classic') {
    const move = classicMove(view);
    return adviceOf(move, classicWords(view, move));
  }
  const followed = lineToFollow(view, asking.pinned);
  const { move, rating } = choiceFor(view, followed);
  return rating ? weighedAdvice(view, rating, asking, followed) : adviceOf(move, [plainWords(view, move)]);
}

/** Null while the table is waiting for somebody else. */
export const adviceFor = (view: SeatView, asking?: Asking): Advice | null =>
  view.phase === 'over' || view.task === 'wait' ? null : adviceAt(view, asking);
