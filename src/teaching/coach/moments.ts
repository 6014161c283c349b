// The points in a hand at which to ask about a real rack. Their ids are permanent values of /rack/?ask=.
import type { Card } from '#engine/card/card.ts';
import { HAND_SIZE } from '#engine/card/notation.ts';
import type { Holding } from '#engine/card/typed/rack.ts';
import { AFTER_STOP, PASS_SIZE, PASSES, type PassId } from '#engine/charleston/passes.ts';
import { emptyBoard, setOf } from '#engine/play/board.ts';
import type { BlindRule } from '#engine/table-rules.ts';
import { isTile, PLAIN_TILES, tileName, type Tile } from '#engine/tiles.ts';
import type { LiveView } from '#players/rating.ts';

/** A tile stands for the moment when somebody has discarded it. */
export type Moment = PassId | 'stop' | 'discard' | Tile;

interface Named {
  value: Moment;
  label: string;
}

const PASSING = PASSES.flatMap(({ id, name }): Named[] => [
  ...(id === AFTER_STOP.id ? [{ value: 'stop' as const, label: 'Stop, or go on?' }] : []),
  { value: id, label: name },
]);

const CALLABLE: Tile[] = [...PLAIN_TILES, 'F'];

/** Those that the tiles allow: nothing is exposed in the Charleston, and a discard is made from fourteen. */
export function momentsFor({ rack, exposed }: Holding): Named[] {
  const playing: Named[] =
    rack.length + exposed.flat().length === HAND_SIZE
      ? [{ value: 'discard', label: 'My turn to discard' }]
      : CALLABLE.map((tile) => ({ value: tile, label: `Call a discarded ${tileName(tile)}?` }));
  return exposed.length > 0 ? playing : [...PASSING, ...playing];
}

export interface RealRack extends Holding {
  moment: Moment;
  blindRule: BlindRule;
}

/** A few turns into the play. */
const WALL = 70;

/** The view from a seat at a real table, of which nothing else is known. */
export function viewAt(card: Card, { rack, exposed, moment, blindRule }: RealRack): LiveView {
  const board = emptyBoard();
  board.exposures.E = exposed.map((tiles) => setOf(tiles, true));
  const common = {
    ...({ variant: 'modern', seat: 'E' } as const),
    ...{ card, rack, board, fresh: [], wall: WALL, hidden: WALL },
    ...{ stoppedBy: null, allBlindOn: null, offer: null, partnerOffer: null },
  };
  const play = { ...common, phase: 'play' as const, news: [] };
  if (isTile(moment))
    return {
      ...play,
      board: { ...board, discards: [moment] },
      turn: 'W',
      task: 'answer',
      discard: moment,
      news: [{ type: 'discard', seat: 'W', tile: moment }],
    };
  if (moment === 'discard')
    return { ...play, turn: 'E', task: 'discard', arrival: { by: 'wall', tile: null, discarder: null } };
  return {
    ...{ ...common, blindRule, passSize: PASS_SIZE, arrived: 0, held: 0 },
    phase: 'charleston',
    task: moment === 'stop' ? 'decide' : moment === 'courtesy' ? 'offer' : 'pass',
    pass: PASSES.find(({ id }) => id === moment) ?? AFTER_STOP,
    progress: 'untouched',
  };
}
