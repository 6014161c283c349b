import { bySeat, SEATS, type Seat } from '../seats.ts';
import { without } from '../tiles.ts';
import { deliver } from './delivery.ts';
import { currentPass, everyoneWaits, type Game, type Move, type Place } from './game.ts';
import { faultOf, type BrokenRule } from './judge.ts';
import { AFTER_STOP, COURTESY, nextPass } from './passes.ts';

export type Attempt = { ok: true; game: Game } | { ok: false; rule: BrokenRule };

const changeAll = (game: Game, change: (place: Place, seat: Seat) => Partial<Place>): Game => ({
  ...game,
  places: bySeat((seat) => ({ ...game.places[seat], ...change(game.places[seat], seat) })),
});

function stop(game: Game, seat: Seat): Game {
  if (game.pass !== AFTER_STOP.id) return { ...game, stoppedBy: seat };
  const takenBack = changeAll(game, ({ rack, outgoing }) => ({
    rack: [...rack, ...(outgoing?.tiles ?? [])],
    outgoing: null,
    arrived: [],
  }));
  return { ...takenBack, stoppedBy: seat, pass: COURTESY.id, delivered: false };
}

function apply(game: Game, move: Move): Game {
  const { rack, arrived, held } = game.places[move.seat];
  const change = (to: Partial<Place>): Game => changeAll(game, (_, seat) => (seat === move.seat ? to : {}));
  switch (move.type) {
    case 'pass':
      return change({
        rack: without(rack, move.tiles),
        held: [],
        outgoing: { tiles: [...move.tiles, ...held], blind: move.blind },
      });
    case 'look': {
      const fresh = arrived.filter((_, position) => !move.leave.includes(position));
      const left = arrived.filter((_, position) => move.leave.includes(position));
      return change({ rack: [...rack, ...fresh], fresh, arrived: [], held: left });
    }
    case 'agree':
      return change({ agreed: true });
    case 'stop':
      return stop(game, move.seat);
    case 'offer':
      return change({ offer: move.count });
    case 'discard':
      return { ...change({ rack: without(rack, [move.tile]) }), ending: { discard: move.tile } };
    case 'mahjong':
      return { ...game, pass: null, ending: { mahjong: game.pass ? 'heavenly' : 'earthly' } };
  }
}

/** Moves the table on for as long as it is waiting for nobody. */
function moveOn(game: Game): Game {
  const pass = currentPass(game);
  if (!pass || !everyoneWaits(game)) return game;
  if (game.delivered) {
    const next = nextPass(pass, game.stoppedBy !== null);
    return { ...changeAll(game, () => ({ outgoing: null })), pass: next?.id ?? null, delivered: false };
  }
  const outgoing = bySeat((seat) => game.places[seat].outgoing ?? { tiles: [], blind: [] });
  const arrived = deliver(pass, outgoing);
  const allBlind = SEATS.every((seat) => outgoing[seat].blind.length > 0);
  return moveOn({
    ...changeAll(game, (_, seat) => ({ arrived: arrived[seat], fresh: [] })),
    delivered: true,
    allBlindOn: allBlind ? pass.id : game.allBlindOn,
  });
}

export function play(game: Game, move: Move): Attempt {
  const rule = faultOf(game, move);
  return rule ? { ok: false, rule } : { ok: true, game: moveOn(apply(game, move)) };
}

/** Plays moves that are expected to be legal, and throws on one that is not. */
export function replay(game: Game, moves: readonly Move[]): Game {
  return moves.reduce((before, move) => {
    const attempt = play(before, move);
    if (!attempt.ok) throw new Error(`The move ${JSON.stringify(move)} breaks the rule ${attempt.rule}.`);
    return attempt.game;
  }, game);
}
