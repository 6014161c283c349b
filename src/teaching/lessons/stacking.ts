// A lesson names only the tiles that come into view. These swap hidden tiles so that they do, from one real set.
import type { Game } from '#engine/game.ts';
import { SEATS, type Seat } from '#engine/seats.ts';
import { isBonus, without, type Tile } from '#engine/tiles.ts';

const withRack = (game: Game, seat: Seat, rack: Tile[]): Game => ({
  ...game,
  racks: { ...game.racks, [seat]: rack },
});

/** Swaps a tile on a seat's rack for one in the wall. */
const traded = (game: Game, seat: Seat, given: Tile, taken: Tile): Game => ({
  ...withRack(game, seat, [...without(game.racks[seat], [given]), taken]),
  wall: game.wall.with(game.wall.lastIndexOf(taken), given),
});

/** `untouched` are the seats whose racks must stay as they are. */
function withInWall(game: Game, tile: Tile, untouched: Seat[]): Game {
  if (game.wall.includes(tile)) return game;
  const holder = SEATS.find((seat) => !untouched.includes(seat) && game.racks[seat].includes(tile));
  const plain = game.wall.slice(0, -1).findLast((each) => !isBonus(each));
  if (!holder || !plain) throw new Error(`The set has no ${tile} left. Use another tile.`);
  return traded(game, holder, tile, plain);
}

export function withHeld(game: Game, seat: Seat, tiles: Tile[], you: Seat): Game {
  return without(tiles, game.racks[seat]).reduce((before, tile) => {
    const [spare = tile] = without(before.racks[seat], tiles);
    return traded(withInWall(before, tile, [you, seat]), seat, spare, tile);
  }, game);
}

/** `drawn` comes off the wall next. In Classic, `replacement` comes off its far end. */
export function withNextDraw(game: Game, [drawn, replacement]: Tile[], you: Seat): Game {
  const first = drawn ? [drawn] : [];
  const last = replacement ? [replacement] : [];
  const ready = [...first, ...last].reduce((before, tile) => withInWall(before, tile, [you]), game);
  return { ...ready, wall: [...first, ...without(ready.wall, [...first, ...last]), ...last] };
}
