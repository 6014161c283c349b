// What to do once play has begun: the discard, the call and the exchange.
import { itemAt } from '#engine/item-at.ts';
import { takesJokers } from '#engine/jokers.ts';
import { calledGroup } from '#engine/play/holding.ts';
import { soundCalls } from '#engine/play/slips.ts';
import { countOf, kindOf, type Tile } from '#engine/tiles.ts';
import type { AnswerView, PlayView } from '#engine/view.ts';
import { bestHands } from '#players/best-hands.ts';
import { dangerOf } from '#players/danger.ts';
import { matchIn, nearestIn, withTile, type Prospect } from '#players/odds/prospects.ts';
import type { Rating } from '#players/rating.ts';
import { bestBy } from '#players/strategy.ts';
import { capitalized, countWord } from '#teaching/narration/words.ts';
import { dangerWords, givingWords, safetyWords, usefulGivenUp } from './give-words.ts';
import { holdingWords, nameOfAim, toGoWords, type NamedAim } from './keep-words.ts';
import { nearerCalls, toGo } from './play-advice.ts';
import { jokerCount, kindsIn, nameOf, someOf, tilesFor } from './tile-words.ts';

/** A tile is worth a warning when it is this much likelier to be somebody's Mahjong. */
const RISKIER = 0.03;
/** The coach owns up to a risk this large in its own discard. */
const RISKY = 0.08;

/** The tile to throw if nobody else could win, when that is what changed the coach's mind. */
function tooRisky(view: PlayView, { outlook }: Rating, discard: Tile): Tile | undefined {
  const cheapest = bestBy(kindsIn(outlook.position.rack), (tile) => outlook.logOdds([tile]));
  const isRiskier = cheapest && dangerOf(view, cheapest) - dangerOf(view, discard) > RISKIER;
  return isRiskier && dangerWords(view, cheapest) ? cheapest : undefined;
}

const safeDiscardWords = (view: PlayView, tile: Tile): string =>
  `Discard ${someOf(view.rack, [tile])} for safety: ${safetyWords(view, tile)}.`;

function discardWords(view: PlayView, rating: Rating, best: Prospect): string[] {
  const { gives, outlook } = rating;
  const { rack } = outlook.position;
  const discard = itemAt(gives, 0);
  const risky = tooRisky(view, rating, discard);
  const forSafety = safeDiscardWords(view, discard);
  if (risky) return [`The ${nameOf(risky)} ${dangerWords(view, risky)}.`, forSafety];
  const isCheapest = kindsIn(rack).every((tile) => outlook.logOdds([tile]) <= outlook.logOdds(gives));
  if (!isCheapest && usefulGivenUp(rating, best).length > 0) return [forSafety];
  const giving = givingWords('Discard', rating, best, view.card);
  const risk = dangerOf(view, discard) > RISKY && dangerWords(view, discard);
  return risk ? [giving, `That is a risk: it ${risk}.`] : [giving];
}

function whyWait({ discard }: AnswerView, { outlook }: Rating): string {
  const unseen = outlook.supply.unseen[kindOf(discard)] ?? 0;
  const more = unseen > 0 ? `, and ${countWord(unseen)} more ${nameOf(discard, unseen)} may still come` : '';
  const drawback = outlook.position.exposed.length > 0 ? 'waiting looks better' : 'it would commit you';
  return `A call would help, but ${drawback}${more}`;
}

/** It weighs the line in all its suits and numbers, since the tile may help a choice that the coach is not showing. */
function whyNotCall(view: AnswerView, rating: Rating, { line, hand, distance }: Prospect): string {
  const { discard } = view;
  if (nearerCalls(view, line.id).length > 0) return whyWait(view, rating);
  const taken = withTile(rating, discard, 'discards');
  const nearest = nearestIn(taken, line);
  const helped = nearest.distance < nearestIn(rating, line).distance ? nearest : matchIn(taken, hand);
  if (helped.distance >= distance) return `The ${nameOf(discard)} wouldn’t bring that hand any nearer`;
  if (line.concealed) return 'That hand must stay concealed';
  const shown = rating.outlook.position.exposed.filter((tiles) => tiles.includes(discard));
  const sets = helped.slots.map(tilesFor).filter((group) => takesJokers(group) && group[0] === discard);
  const sizes = sets.map(({ length }) => length);
  for (const { length } of shown) sizes.splice(sizes.indexOf(length), 1);
  if (sizes.length === 0) return 'A tile for a pair or a single can be called only for Mahjong';
  const size = Math.min(...sizes);
  const held = countOf(view.rack, discard) + (line.noJokers ? 0 : countOf(view.rack, 'J'));
  if (held < size - 1)
    return `It needs ${countWord(size)} ${nameOf(discard, 2)} together, and you cannot show that many yet`;
  const isCallHelpful = soundCalls(view).some((call) => toGo({ ...view, card: [line] }, call) < distance);
  return isCallHelpful ? whyWait(view, rating) : 'A call wouldn’t bring that hand any nearer';
}

export function turnWords(view: PlayView, rating: Rating, best: NamedAim): string[] {
  const { move, outlook } = rating;
  const then = `${capitalized(nameOfAim(best))} would then have ${toGoWords(best)}.`;
  if (move.type === 'exchange') return [`Exchange your ${nameOf(move.tile)} for the joker.`, then];
  const holding = holdingWords(best, outlook.position.exposed);
  if (view.task !== 'answer') return [holding, ...discardWords(view, rating, best)];
  if (move.type !== 'call') return [holding, `${whyNotCall(view, rating, best)}, so let this one go.`];
  const jokers = countOf(move.tiles, 'J');
  const using = jokers > 0 ? `, using ${jokerCount(jokers)}` : '';
  const { kind } = calledGroup(view.discard, move);
  return [`Call it, for a ${kind} of ${nameOf(view.discard, 2)}${using}.`, then];
}

/** With no line left to make, or none worth the risk, all that remains is not to throw the winner. */
export function hopelessWords(view: PlayView, { move }: Rating): string[] {
  const words = bestHands(view, 1).length === 0 ? ['No line can be made now, so play safe.'] : [];
  if (move.type === 'exchange')
    return [...words, `Exchange your ${nameOf(move.tile)}: nobody may call a joker.`];
  return [...words, move.type === 'discard' ? safeDiscardWords(view, move.tile) : 'Let this one go.'];
}
