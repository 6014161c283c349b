import { copiesInSet, countOf, naturals, PLAIN_TILES, sortTiles, without, type Tile } from '../tiles.ts';
import {
  looseNeeded,
  MELDS_IN_A_HAND,
  tilesOf,
  type Circumstances,
  type DeclaredMeld,
  type Hand,
} from './hand.ts';
import { judgeClassicGroup, type ClassicGroupRule } from './melds.ts';
import { readingsOf, splitIntoMelds, type Reading } from './readings.ts';
import { inItemOrder, scoreReading, type Score } from './score.ts';
import type { Scoring } from './scorings.ts';

export type Verdict =
  | { result: 'win'; score: Score }
  | { result: 'under-minimum'; score: Score; rule: 'classic-minimum' }
  | { result: 'one-short'; completing: Tile[]; rule: 'classic-win' }
  | { result: 'wrong-count'; has: number; needs: number; rule: 'classic-win' }
  | { result: 'bad-meld'; meld: DeclaredMeld; rule: ClassicGroupRule }
  | { result: 'not-in-set'; tile: Tile; rule: 'classic-1920s-tiles' }
  | { result: 'too-many-melds'; rule: 'classic-win' }
  | { result: 'joker-in-pair'; rule: 'classic-joker-pair' }
  | { result: 'all-joker-meld'; rule: 'classic-natural-tile' }
  | { result: 'joker-claimed'; rule: 'classic-joker-discarded' }
  | { result: 'no-shape'; rule: 'classic-win' };

export const VERDICT_RULES = [
  'classic-win',
  'classic-minimum',
  'classic-1920s-tiles',
  'classic-joker-discarded',
  'classic-joker-pair',
  'classic-natural-tile',
  'classic-sets',
  'classic-sequence',
  'classic-sequence-length',
  'classic-flowers',
] as const;

/** The kinds of tile, still to be had, that would give this hand four melds and a pair. */
function completingTiles(hand: Hand, scoring: Scoring): Tile[] {
  const held = tilesOf(hand);
  return [...PLAIN_TILES, ...(scoring.fullSet ? (['J'] as const) : [])].filter(
    (tile) =>
      countOf(held, tile) < copiesInSet(tile) &&
      readingsOf({ ...hand, loose: [...hand.loose, tile] }).length > 0,
  );
}

/** A group finished by the winning discard counts as exposed, and the winner may say which group that was. */
function placings(reading: Reading, hand: Hand, { won, tile }: Circumstances): Reading[] {
  if (won !== 'discard' || !tile) return [reading];
  return reading
    .slice(hand.declared.length)
    .filter((group) => group.tiles.includes(tile))
    .map((finished) => reading.map((group) => (group === finished ? { ...group, exposed: true } : group)));
}

export function bestScore(hand: Hand, circumstances: Circumstances, scoring: Scoring): Score | undefined {
  const { tile } = circumstances;
  const onlyTile =
    tile !== null &&
    scoring.awards.onlyTile !== undefined &&
    completingTiles({ ...hand, loose: without(hand.loose, [tile]) }, scoring).length === 1;
  let best: Score | undefined;
  const situation = { ...circumstances, hand, scoring, onlyTile };
  for (const reading of readingsOf(hand).flatMap((each) => placings(each, hand, circumstances))) {
    const score = scoreReading(reading, situation);
    if (!best || score.total > best.total) best = score;
  }
  return best && { ...best, items: inItemOrder(best.items) };
}

/** Names the one joker rule that stands between these tiles and a win, if there is one. */
function whyNoShape(hand: Hand): Verdict {
  const loose = sortTiles(hand.loose);
  const jokers = countOf(loose, 'J');
  const makesMelds = (gone: Tile[]): boolean => splitIntoMelds(without(loose, gone)).length > 0;
  const jokerPairs = [...new Set(naturals(loose)), ...(jokers > 1 ? (['J'] as const) : [])];
  if (jokers > 0 && jokerPairs.some((tile) => makesMelds([tile, 'J']))) {
    return { result: 'joker-in-pair', rule: 'classic-joker-pair' };
  }
  const withJokerMeld = (tile: Tile): boolean =>
    [3, 6].some((count) => jokers >= count && makesMelds([tile, tile, ...loose.slice(0, count)]));
  if (naturals(loose).some((tile) => countOf(loose, tile) >= 2 && withJokerMeld(tile))) {
    return { result: 'all-joker-meld', rule: 'classic-natural-tile' };
  }
  return { result: 'no-shape', rule: 'classic-win' };
}

/** What is wrong with the tiles themselves, before asking how the hand was won. */
export function shapeFault(hand: Hand, scoring: Scoring): Verdict | null {
  const stranger = scoring.fullSet ? undefined : tilesOf(hand).find((tile) => !PLAIN_TILES.includes(tile));
  if (stranger) return { result: 'not-in-set', tile: stranger, rule: 'classic-1920s-tiles' };
  for (const meld of hand.declared) {
    const { legal, rule } = judgeClassicGroup(meld.tiles);
    if (meld.tiles.length < 3) return { result: 'bad-meld', meld, rule: 'classic-sets' };
    if (!legal) return { result: 'bad-meld', meld, rule };
  }
  if (hand.declared.length > MELDS_IN_A_HAND) return { result: 'too-many-melds', rule: 'classic-win' };
  const over = hand.loose.length - looseNeeded(hand);
  if (over === -1)
    return { result: 'one-short', completing: completingTiles(hand, scoring), rule: 'classic-win' };
  if (over !== 0) {
    const has = tilesOf(hand).length - hand.bonus.length;
    return { result: 'wrong-count', has, needs: has - over, rule: 'classic-win' };
  }
  return readingsOf(hand).length > 0 ? null : whyNoShape(hand);
}

/** The winning tile, where there is one, must be among the hand's loose tiles. */
export function judgeHand(hand: Hand, circumstances: Circumstances, scoring: Scoring): Verdict {
  const fault = shapeFault(hand, scoring);
  if (fault) return fault;
  if (circumstances.won === 'discard' && circumstances.tile === 'J') {
    return { result: 'joker-claimed', rule: 'classic-joker-discarded' };
  }
  const score = bestScore(hand, circumstances, scoring);
  if (!score) throw new Error(`The winning tile ${circumstances.tile} is not among the loose tiles.`);
  return score.total < scoring.minimum
    ? { result: 'under-minimum', score, rule: 'classic-minimum' }
    : { result: 'win', score };
}
