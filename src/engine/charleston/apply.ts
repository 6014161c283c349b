import { endWith, type Game, type Move, type MoveOf } from '../game.ts';
import { AS_DEALT, openPlay } from '../play/phase.ts';
import { bySeat, SEATS, type Seat } from '../seats.ts';
import { without } from '../tiles.ts';
import { deliver } from './delivery.ts';
import { AFTER_STOP, COURTESY, nextPass, passById } from './passes.ts';
import type { Charleston, SeatState } from './phase.ts';
import { charlestonTask } from './view.ts';

const changePlace = (
  { places }: Charleston,
  seat: Seat,
  change: Partial<SeatState>,
): Charleston['places'] => ({
  ...places,
  [seat]: { ...places[seat], ...change },
});

const putDown = (game: Charleston, { seat, tiles, blind }: MoveOf<'pass'>): Charleston => ({
  ...game,
  racks: { ...game.racks, [seat]: without(game.racks[seat], tiles) },
  places: changePlace(game, seat, {
    held: [],
    outgoing: { tiles: [...tiles, ...game.places[seat].held], blind },
  }),
});

function turnOver(game: Charleston, { seat, leave }: MoveOf<'look'>): Charleston {
  const { arrived } = game.places[seat];
  const seen = arrived.filter((_, position) => !leave.includes(position));
  const held = arrived.filter((_, position) => leave.includes(position));
  return {
    ...game,
    racks: { ...game.racks, [seat]: [...game.racks[seat], ...seen] },
    fresh: { ...game.fresh, [seat]: seen },
    places: changePlace(game, seat, { arrived: [], held }),
  };
}

/** Once the second left has begun, all four take their own three back. */
function stop(game: Charleston, stoppedBy: Seat): Charleston {
  const stopped = { ...game, heard: { ...game.heard, stoppedBy } };
  if (game.pass !== AFTER_STOP.id) return stopped;
  return {
    ...stopped,
    racks: bySeat((seat) => [...game.racks[seat], ...(game.places[seat].outgoing?.tiles ?? [])]),
    places: bySeat((seat) => ({ ...game.places[seat], outgoing: null, arrived: [] })),
    pass: COURTESY.id,
    delivered: false,
  };
}

function deliverPass(game: Charleston): Charleston {
  const outgoing = bySeat((seat) => game.places[seat].outgoing ?? { tiles: [], blind: [] });
  const arrived = deliver(passById(game.pass), outgoing);
  const allBlind = SEATS.every((seat) => outgoing[seat].blind.length > 0);
  return {
    ...game,
    fresh: bySeat(() => []),
    heard: allBlind ? { ...game.heard, allBlindOn: game.pass } : game.heard,
    places: bySeat((seat) => ({ ...game.places[seat], arrived: arrived[seat] })),
    delivered: true,
  };
}

/** Moves the table on for as long as it is waiting for nobody. After the last pass, play begins. */
function moveOn(game: Charleston): Game {
  if (SEATS.some((seat) => charlestonTask(game, seat) !== 'wait')) return game;
  if (!game.delivered) return moveOn(deliverPass(game));
  const next = nextPass(passById(game.pass), game.heard.stoppedBy !== null);
  if (!next) return openPlay(game);
  const places = bySeat((seat) => ({ ...game.places[seat], outgoing: null }));
  return { ...game, pass: next.id, places, delivered: false };
}

/** The move must have been judged legal. */
export function applyInCharleston(game: Charleston, move: Move): Game {
  switch (move.type) {
    case 'pass':
      return moveOn(putDown(game, move));
    case 'look':
      return moveOn(turnOver(game, move));
    case 'agree':
      return { ...game, places: changePlace(game, move.seat, { agreed: true }) };
    case 'stop':
      return stop(game, move.seat);
    case 'offer':
      return moveOn({
        ...game,
        heard: { ...game.heard, offers: { ...game.heard.offers, [move.seat]: move.count } },
      });
    case 'mahjong':
      return endWith(game, { seat: move.seat, arrival: AS_DEALT, outbid: [] });
    default:
      return game;
  }
}
