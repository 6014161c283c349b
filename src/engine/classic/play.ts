import type { BrokenRule } from '../broken-rules.ts';
import type { MoveOf } from '../game.ts';
import { facesOfCall, isExposedSetOf } from '../play/board.ts';
import { CLASSIC_TURNS } from '../play/claims.ts';
import type { Finish, Holding } from '../play/holding.ts';
import type { Arrival } from '../play/phase.ts';
import { allAlike, BONUS_TILES, fullSet, holdsAll, naturals, type Tile } from '../tiles.ts';
import type { VariantRules } from '../variants.ts';
import type { AnswerView, PlayView } from '../view.ts';
import type { Hand, WonBy } from './hand.ts';
import { judgeHand, type Verdict } from './judge.ts';
import { meldsFrom } from './melds.ts';
import { readingsOf } from './readings.ts';
import { SCORINGS } from './scorings.ts';

const MELD_SIZE = 3;
const replacementsFor = (size: number): number => size - MELD_SIZE;

/** In the modern set's order, so that a code deals much the same tiles in both games. */
function classicSet(): Tile[] {
  const bonus = [...BONUS_TILES];
  return fullSet().map((tile) => (tile === 'F' && bonus.shift()) || tile);
}

/** Any replacement may turn out to be a flower, and need one of its own. */
const canReplace = ({ hidden, board }: PlayView, count: number): boolean =>
  hidden >= count + BONUS_TILES.length - Object.values(board.bonus).flat().length;

function callFault(view: AnswerView, move: MoveOf<'call'>): BrokenRule | null {
  const group = [view.discard, ...move.tiles];
  const faces = String(facesOfCall(view.discard, move));
  if (!meldsFrom(group).some((meld) => String(meld.faces) === faces)) return 'classic-claim';
  return canReplace(view, replacementsFor(group.length)) ? null : 'classic-replacement-tiles';
}

function setFault(view: PlayView, move: MoveOf<'kong' | 'add'>): BrokenRule | null {
  const fromRack = move.type === 'kong' ? move.tiles : [move.tile];
  const joined =
    move.type === 'add' && view.board.exposures[view.seat].find((group) => isExposedSetOf(group, move.to));
  const set = joined ? [...joined.tiles, ...fromRack] : fromRack;
  const isSet = set.length > MELD_SIZE && allAlike(naturals(set)) && meldsFrom(set).length > 0;
  if (!isSet || !holdsAll(view.rack, fromRack)) return 'classic-sets';
  return canReplace(view, joined ? 1 : replacementsFor(set.length)) ? null : 'classic-replacement-tiles';
}

const handOf = ({ rack, exposures, bonus }: Holding): Hand => ({ declared: exposures, loose: rack, bonus });

/** Published accounts do not say how an exchange or the Charleston wins. Here each counts as a draw does. */
const WON_BY: Record<Arrival['by'], WonBy> = {
  deal: 'deal',
  charleston: 'deal',
  wall: 'wall',
  exchange: 'wall',
  replacement: 'replacement',
  call: 'discard',
  discard: 'discard',
};

/** The scorer's verdict. It wants the winning tile among the loose ones, so a meld just called goes back among them. */
export function judgeFinish({ arrival: { by, tile }, ...holding }: Finish): Verdict {
  const { seat, rack, exposures } = holding;
  const called = by === 'call' ? exposures.at(-1) : undefined;
  const hand = handOf(
    called ? { ...holding, rack: [...rack, ...called.tiles], exposures: exposures.slice(0, -1) } : holding,
  );
  return judgeHand(hand, { seat, won: WON_BY[by], tile }, SCORINGS.classic);
}

const isComplete = (holding: Holding): boolean => readingsOf(handOf(holding)).length > 0;

function winFault(finish: Finish): BrokenRule | null {
  if (!isComplete(finish)) return 'classic-win';
  return judgeFinish(finish).result === 'win' ? null : 'classic-minimum';
}

export const CLASSIC: VariantRules = {
  set: classicSet,
  turns: CLASSIC_TURNS,
  deadWall: 14,
  replacementsFor,
  callFault,
  setFault,
  isComplete,
  winFault,
};
