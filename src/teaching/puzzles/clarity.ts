// Whether a position shows its theme's idea plainly enough to be a puzzle.
import { PASS_SIZE } from '#engine/charleston/passes.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { countOf, naturals, without, type Tile } from '#engine/tiles.ts';
import { bestHand } from '#players/best-hands.ts';
import { optionsFor, rate } from '#players/coach.ts';
import { largeGiftIn } from '#players/gifts.ts';
import { nearestIn, prospectsIn, spareIn, type Prospect } from '#players/odds/prospects.ts';
import { bestGivings, raterFor, type LiveView, type Rating } from '#players/rating.ts';
import { passWith } from '#players/strategy.ts';
import { ideaOf, multiplesIn } from '#teaching/coach/ideas.ts';
import { nearerCalls } from '#teaching/coach/play-advice.ts';
import { BANDS, lossBetween } from '#teaching/coach/remark.ts';
import { kindsIn } from '#teaching/coach/tile-words.ts';
import type { ThemeId } from './themes.ts';

interface Study {
  view: LiveView;
  best: Rating;
  /** The next best kind of move. */
  rival?: Rating;
  hand: Prospect;
  /** Some themes have two answers, which should come up about as often. The bold one is to go blind, stop or call. */
  isBold: boolean;
}

/** Well clear of the least loss that the coach remarks on. */
const PLAIN_LOSS = 4;

const isPlainlyWorse = ({ view, best }: Study, other?: Rating): boolean =>
  other !== undefined && lossBetween(view, best, other) >= PLAIN_LOSS;

/** Every choice of tiles that is about as good as the coach's. */
function goodChoices({ view, best }: Study): Tile[][] {
  const rater = raterFor(view, best.move);
  const choices =
    view.phase === 'play'
      ? kindsIn(view.rack).map((tile) => [tile])
      : legalMoves(view, 'pass').map(({ tiles }) => tiles);
  return choices.filter((gives) => lossBetween(view, best, rater(gives)) < BANDS.small);
}

const neverGives = (study: Study, tiles: Tile[]): boolean =>
  goodChoices(study).every((gives) => gives.every((tile) => !tiles.includes(tile)));

function isPlainlyBlind(study: Study): boolean {
  const { view, best, hand, isBold } = study;
  if (view.phase !== 'charleston' || best.move.type !== 'pass') return false;
  const [unseen, spare] = [best.move.blind.length, spareIn(best, hand.hand).length];
  const other = isBold ? 0 : 1;
  const [rival] = bestGivings(raterFor(view, passWith(view, other)), PASS_SIZE - other);
  // One blind tile too many costs little, so the plain case is a rack that can spare just enough.
  return isBold
    ? unseen === PASS_SIZE - spare && isPlainlyWorse(study, rival)
    : unseen === 0 && spare === PASS_SIZE;
}

/** A second hand is worth keeping open if it has this much of the first one's promise. */
const WORTH_KEEPING = 0.3;

/** Another hand that is worth keeping open, with the `extra` tiles that only it uses. */
const secondHandIn = ({ best, hand }: Study): (Prospect & { extra: Tile[] }) | undefined =>
  prospectsIn(best, 4)
    .map((other) => ({ ...other, extra: naturals(other.used).filter((tile) => !hand.used.includes(tile)) }))
    .filter(({ extra, promise }) => extra.length > 0 && promise >= WORTH_KEEPING * hand.promise)
    .find(({ line, distance }) => nearestIn(best, line).distance === distance);

const TESTS: Record<ThemeId, (study: Study) => boolean> = {
  pairs(study) {
    const pairs = multiplesIn(study.hand.used);
    return pairs.length > 1 && neverGives(study, pairs);
  },
  section(study) {
    const { best, hand } = study;
    const isOneWay = prospectsIn(best, 2).every(
      ({ line, promise }) =>
        line === hand.line ||
        (line.section !== '' && line.section === hand.line.section) ||
        promise < hand.promise / 3,
    );
    const isPlain =
      ideaOf(hand) !== undefined && multiplesIn(hand.used).length < 2 && naturals(hand.used).length > 5;
    return isOneWay && isPlain && goodChoices(study).length < legalMoves(study.view, 'pass').length / 8;
  },
  'two-hands'(study) {
    const { best, hand } = study;
    const second = secondHandIn(study);
    if (!second || second.distance > hand.distance || second.extra.length < 2) return false;
    const isFree = without(best.gives, without(spareIn(best, hand.hand), second.extra)).length === 0;
    return isFree && neverGives(study, second.extra);
  },
  gifts({ best, hand }) {
    const spare = spareIn(best, hand.hand);
    const isTempting = spare.includes('F') || spare.some((tile) => countOf(spare, tile) > 1);
    return isTempting && spare.length <= 6 && without(best.gives, spare).length === 0;
  },
  blind: isPlainlyBlind,
  stop(study) {
    const { view, best, rival, hand, isBold } = study;
    if (isBold) return best.move.type === 'stop' && isPlainlyWorse(study, rival);
    const spare = spareIn(best, hand.hand).length;
    if (spare < PASS_SIZE || spare > 5) return false;
    return isPlainlyWorse(study, rate(view, { type: 'stop', seat: view.seat }));
  },
  discard(study) {
    const { view, best, rival, hand } = study;
    const spare = kindsIn(spareIn(best, hand.hand));
    return !rival && view.wall < 80 && spare.length > 1 && goodChoices(study).length < spare.length;
  },
  call(study) {
    const { view, best, rival, isBold } = study;
    const isTempting = isBold || nearerCalls(view).length > 0;
    const isWantedAnswer = (best.move.type === 'call') === isBold;
    return (
      isTempting && isWantedAnswer && rival?.move.type !== best.move.type && isPlainlyWorse(study, rival)
    );
  },
};

export function isClear(theme: ThemeId, view: LiveView, isBold: boolean): boolean {
  if (legalMoves(view, 'mahjong').length > 0 || legalMoves(view, 'exchange').length > 0) return false;
  const [best, rival] = optionsFor(view);
  const [hand] = best ? prospectsIn(best, 1) : [];
  // A gift may be the best that a rack allows, but it makes a muddy lesson.
  if (!best || !hand || (best.move.type === 'pass' && largeGiftIn(best.gives))) return false;
  // The hint names the best hand before the choice is made, and the verdict must not name another.
  return bestHand(view)?.line === hand.line && TESTS[theme]({ view, best, rival, hand, isBold });
}
