import { endWith, type Game, type Move, type MoveOf } from '../game.ts';
import { itemAt } from '../item-at.ts';
import { otherSeats, type Seat } from '../seats.ts';
import { without, type Tile } from '../tiles.ts';
import { liveWall, VARIANTS } from '../variants.ts';
import { nextInTurn, winningClaim, type Claim } from './claims.ts';
import { afterCalling, afterDeclaring, holdingOf, redeemed, type Holding } from './holding.ts';
import type { Answer, Arrival, Happening, Play, TurnStage } from './phase.ts';
import { takeTiles } from './wall.ts';

type Answering = Extract<TurnStage, { to: 'answer' }>;

const holdingIn = (game: Play, seat: Seat): Holding => holdingOf({ ...game, seat, rack: game.racks[seat] });

const withHolding = (game: Play, { seat, rack, exposures }: Holding): Play => ({
  ...game,
  racks: { ...game.racks, [seat]: rack },
  board: { ...game.board, exposures: { ...game.board.exposures, [seat]: exposures } },
});

const withNews = (game: Play, ...news: Happening[]): Play => ({ ...game, news: [...game.news, ...news] });

const withFresh = (game: Play, tiles: Tile[]): Play => ({
  ...game,
  fresh: { ...game.fresh, [game.turn]: tiles },
});

const withArrival = (game: Play, arrival: Arrival): Play => ({ ...game, step: { to: 'discard', arrival } });

function take(game: Play, counts: { draws?: number; replacements?: number }): Play {
  const { turn: seat } = game;
  const { kept, laid, ...tiles } = takeTiles(game, seat, counts);
  const tile = kept.at(-1);
  if (!tile) return game;
  const news = laid.map((bonus): Happening => ({ type: 'bonus', seat, tile: bonus }));
  const taken = withFresh(withNews({ ...game, ...tiles }, ...news), kept);
  return withArrival(taken, { by: counts.draws ? 'wall' : 'replacement', tile, discarder: null });
}

const discard = (game: Play, { seat, tile }: MoveOf<'discard'>): Play => ({
  ...withFresh(withNews(game, { type: 'discard', seat, tile }), []),
  racks: { ...game.racks, [seat]: without(game.racks[seat], [tile]) },
  board: { ...game.board, discards: [...game.board.discards, tile] },
  step: { to: 'answer', tile, answers: [] },
});

function exchange(game: Play, move: MoveOf<'exchange'>): Play {
  const { seat, tile, owner } = move;
  const [before, theirs] = [holdingIn(game, seat), holdingIn(game, owner)];
  const paid = withHolding(game, { ...theirs, exposures: redeemed(theirs.exposures, tile) });
  const after = withFresh(withNews(withHolding(paid, afterDeclaring(before, move)), move), ['J']);
  // An exchange cannot turn a hand that a discard has already completed into a self-pick.
  if (VARIANTS[game.variant].isComplete(before)) return after;
  return withArrival(after, { by: 'exchange', tile: 'J', discarder: null });
}

function declareSet(game: Play, move: MoveOf<'kong' | 'add'>): Play {
  const before = holdingIn(game, move.seat);
  const after = afterDeclaring(before, move);
  const news = after.exposures
    .filter((group) => !before.exposures.includes(group))
    .map((group) => ({ type: 'kong' as const, seat: move.seat, group }));
  const replacements = move.type === 'add' ? 1 : VARIANTS[game.variant].replacementsFor(move.tiles.length);
  return take(withNews(withHolding(game, after), ...news), { replacements });
}

function claimOf(answer: Answer): Claim[] {
  const { seat } = answer;
  if (answer.type === 'let-go') return [];
  return [{ seat, purpose: answer.type === 'mahjong' ? 'win' : answer.run ? 'run' : 'set' }];
}

/** All three have answered. */
function giveDiscard(game: Play, { tile, answers }: Answering): Game {
  const { turns, replacementsFor } = VARIANTS[game.variant];
  const discarder = game.turn;
  const claims = answers.flatMap(claimOf);
  const best = winningClaim(turns, discarder, claims);
  const move = answers.find(({ seat }) => seat === best?.seat);
  if (!move)
    return liveWall(game) > 0
      ? { ...game, turn: nextInTurn(turns, discarder), step: { to: 'draw' } }
      : endWith(game, null);

  const { seat } = move;
  const outbid = claims.filter((claim) => claim !== best);
  const taken = { ...game, turn: seat, board: { ...game.board, discards: game.board.discards.slice(0, -1) } };
  const before = holdingIn(game, seat);
  if (move.type !== 'call') {
    const winning = withHolding(taken, { ...before, rack: [...before.rack, tile] });
    return endWith(winning, { seat, arrival: { by: 'discard', tile, discarder }, outbid });
  }
  const after = afterCalling(before, tile, move);
  const news: Happening[] = [{ type: 'call', seat, tile, group: itemAt(after.exposures, -1), outbid }];
  const exposed = withFresh({ ...withHolding(taken, after), news }, []);
  const called = withArrival(exposed, { by: 'call', tile, discarder });
  return take(called, { replacements: replacementsFor(move.tiles.length + 1) });
}

function answer(game: Play, step: Answering, move: Answer): Game {
  const heard = { ...step, answers: [...step.answers, move] };
  return heard.answers.length < otherSeats(game.turn).length
    ? { ...game, step: heard }
    : giveDiscard(game, heard);
}

/** The move must have been judged legal. */
export function applyInPlay(game: Play, move: Move): Game {
  const { step } = game;
  switch (move.type) {
    case 'draw':
      return take({ ...game, news: [] }, { draws: 1 });
    case 'discard':
      return discard(game, move);
    case 'exchange':
      return exchange(game, move);
    case 'kong':
    case 'add':
      return declareSet(game, move);
    case 'let-go':
    case 'call':
    case 'mahjong':
      if (step.to === 'discard') return endWith(game, { seat: move.seat, arrival: step.arrival, outbid: [] });
      return step.to === 'answer' ? answer(game, step, move) : game;
    default:
      return game;
  }
}
