// What to do once play has begun: the discard, the call and the exchange.
import { allowsJokers } from '../../engine/card/hands.ts';
import type { Slot } from '../../engine/card/matcher.ts';
import { calledGroup } from '../../engine/play/holding.ts';
import { countOf, kindOf, type Tile } from '../../engine/tiles.ts';
import type { AnswerView, PlayView } from '../../engine/view.ts';
import { bestHands } from '../../players/best-hands.ts';
import { dangerOf } from '../../players/danger.ts';
import type { Prospect } from '../../players/odds/prospects.ts';
import type { Rating } from '../../players/rating.ts';
import { bestBy } from '../../players/strategy.ts';
import { capitalized, countWord } from '../words.ts';
import { costOf, dangerWords, givingWords, safetyWords } from './give-words.ts';
import { holdingWords, nameOfAim, toGoWords, type Aim } from './keep-words.ts';
import { kindsIn, nameOf, someOf } from './tile-words.ts';

/** A tile is worth a warning when it is this much likelier to be somebody's Mahjong. */
const RISKIER = 0.03;
/** The coach owns up to a risk this large in its own discard. */
const RISKY = 0.08;

/** The tile that she would throw if nobody else could win, when that is what changed the coach's mind. */
function tooRisky(view: PlayView, { outlook, gives }: Rating): Tile | undefined {
  const cheapest = bestBy(kindsIn(outlook.position.rack), (tile) => outlook.logOdds([tile]));
  const isRiskier = cheapest && dangerOf(view, cheapest) - dangerOf(view, gives[0]!) > RISKIER;
  return isRiskier && dangerWords(view, cheapest) ? cheapest : undefined;
}

const safeDiscardWords = (view: PlayView, tile: Tile): string =>
  `Discard ${someOf(view.rack, [tile])} for safety: ${safetyWords(view, tile)}.`;

function discardWords(view: PlayView, rating: Rating, best: Prospect): string[] {
  const { gives, outlook } = rating;
  const { rack } = outlook.position;
  const risky = tooRisky(view, rating);
  const forSafety = safeDiscardWords(view, gives[0]!);
  if (risky) return [`The ${nameOf(risky)} ${dangerWords(view, risky)}.`, forSafety];
  const isCheapest = kindsIn(rack).every((tile) => outlook.logOdds([tile]) <= outlook.logOdds(gives));
  if (!isCheapest && costOf(rating, best).length > 0) return [forSafety];
  const giving = givingWords('Discard', rating, best);
  const risk = dangerOf(view, gives[0]!) > RISKY && dangerWords(view, gives[0]!);
  return risk ? [giving, `That is a risk: it ${risk}.`] : [giving];
}

function whyNotCall({ discard, rack }: AnswerView, { outlook }: Rating, { line, slots }: Prospect): string {
  const tilesOf = (group: Slot[]): Tile[] => group.map(({ tile }) => tile);
  // The tile would free a joker, which helps only if the joker has somewhere else to go.
  const hasGapForJoker = slots.some(
    (group) => allowsJokers(line, tilesOf(group)) && group.some(({ filledBy }) => !filledBy),
  );
  const isOpen = ({ tile, filledBy }: Slot): boolean =>
    tile === discard && (!filledBy || (filledBy === 'joker' && hasGapForJoker));
  const isShown = (group: Slot[]): boolean =>
    outlook.position.exposed.some((tiles) => tiles.includes(discard) && tiles.length === group.length);
  const open = slots.filter((group) => group.some(isOpen) && !isShown(group));
  const set = open.find((group) => allowsJokers({}, tilesOf(group)));
  if (open.length === 0)
    return `That hand needs no ${rack.includes(discard) ? 'more ' : ''}${nameOf(discard, 2)}`;
  if (line.concealed) return 'That hand must stay concealed';
  if (!set) return 'A tile for a pair or a single can be called only for Mahjong';
  const [held, wanted] = [countOf(rack, discard) + (line.noJokers ? 0 : countOf(rack, 'J')), set.length - 1];
  if (held < wanted)
    return `It needs ${countWord(set.length)} ${nameOf(discard, 2)} together, and you cannot show that many yet`;
  const unseen = outlook.supply.unseen[kindOf(discard)]!;
  const more = unseen > 0 ? `, and ${countWord(unseen)} more ${nameOf(discard, unseen)} may still come` : '';
  const drawback = outlook.position.exposed.length > 0 ? 'waiting looks better' : 'it would commit you';
  return `A call would help, but ${drawback}${more}`;
}

export function turnWords(view: PlayView, rating: Rating, best: Aim): string[] {
  const { move, outlook } = rating;
  const then = `${capitalized(nameOfAim(best))} would then have ${toGoWords(best)}.`;
  if (move.type === 'exchange') return [`Exchange your ${nameOf(move.tile)} for the joker.`, then];
  const holding = holdingWords(best, outlook.position.exposed);
  if (view.task !== 'answer') return [holding, ...discardWords(view, rating, best)];
  if (move.type !== 'call') return [holding, `${whyNotCall(view, rating, best)}, so let this one go.`];
  const jokers = countOf(move.tiles, 'J');
  const using = jokers > 0 ? `, using ${jokers > 1 ? `${countWord(jokers)} jokers` : 'a joker'}` : '';
  return [
    `Call it, for a ${calledGroup(view.discard, move).kind} of ${nameOf(view.discard, 2)}${using}.`,
    then,
  ];
}

/** With no line left to make, or none worth the risk, all that she can do is not throw the winner. */
export function hopelessWords(view: PlayView, { move }: Rating): string[] {
  const words = bestHands(view, 1).length === 0 ? ['No line can be made now, so play safe.'] : [];
  if (move.type === 'exchange')
    return [...words, `Exchange your ${nameOf(move.tile)}: nobody may call a joker.`];
  return [...words, move.type === 'discard' ? safeDiscardWords(view, move.tile) : 'Let this one go.'];
}
