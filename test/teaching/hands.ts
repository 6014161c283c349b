// Whole hands to talk about, and second opinions that share no counting with the engine or the players.
import { handsOf } from '#engine/card/hands.ts';
import { openCharleston } from '#engine/charleston/phase.ts';
import { makeGroup } from '#engine/classic/melds.ts';
import { deal } from '#engine/deal.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { openPlay } from '#engine/play/phase.ts';
import { seeded } from '#engine/random.ts';
import { nextToMove, replay } from '#engine/referee.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { countOf, parseTiles, PLAIN_TILES, tileName, without } from '#engine/tiles.ts';
import { VARIANTS } from '#engine/variants.ts';
import { viewOf } from '#engine/view.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { moveFor } from '#players/strategy.ts';
import { PRACTICE_CARD } from '../content.ts';

export const GAMES = ['modern', 'classic'];
export const WIND = { E: 'East', S: 'South', W: 'West', N: 'North' };
/** Play goes E, S, W, N to the right, and the players keep their chairs. */
export const nameAt = (seat, you) =>
  ['You', 'Rose', 'Iris', 'Lily'][('ESWN'.indexOf(seat) - 'ESWN'.indexOf(you) + 4) % 4];
/** A line's groups as its card prints them. */
export const printed = ({ versions: [groups] }) =>
  groups.flatMap(({ sign, symbols }) => (sign ? [sign, symbols] : symbols)).join(' ');
const NUMBERS = 'none one two three four five six seven eight nine'.split(' ');
export const SIZES = { 3: 'pung', 4: 'kong', 5: 'quint', 6: 'sextet' };
export const the = (tile) => (tile === 'J' ? 'a Joker' : `the ${tileName(tile)}`);
export const numberIn = (word) =>
  word === 'no' ? 0 : NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word);

export const opened = (variant, dealt, card = PRACTICE_CARD) =>
  openCharleston(dealt, { variant, card: variant === 'modern' ? card : [], blindRule: 'arriving' });

/** Every move from East's first discard on. The players now and then take a foolish chance, as a learner would. */
export function playHand(variant, code, folly = 0) {
  const random = seeded(`${variant} ${code}`);
  let game = openPlay(opened(variant, deal(`${code}`, {}, VARIANTS[variant].set())));
  const steps = [];
  for (let view; (view = nextToMove(game)); game = steps.at(-1).after) {
    const isRash = random.int(1, 100) <= folly;
    const chances = isRash ? ['call', 'kong', 'add'].flatMap((type) => legalMoves(view, type)) : [];
    const move = chances.length > 0 ? random.pick(chances) : moveFor(view, OPPONENTS[variant]);
    steps.push({ view, move, before: game, after: replay(game, [move]) });
  }
  return steps;
}

const groupsIn = (text = '') =>
  text
    .split('|')
    .filter(Boolean)
    .map(parseTiles)
    .map((tiles) => {
      const isRun = new Set(tiles.filter((tile) => tile !== 'J')).size > 1;
      return makeGroup(isRun ? tiles : tiles.map(() => tiles[0]), tiles, true);
    });

/** South's tiles are given. East has just thrown `thrown`, or else South has just drawn the last of her rack. */
export function scene({ variant = 'modern', card, rack, exposed, theirs, gone = '', thrown }) {
  const tiles = parseTiles(rack);
  const game = openPlay(opened(variant, deal('scene'), card));
  const exposures = { ...bySeat(() => []), S: groupsIn(exposed), W: groupsIn(theirs) };
  const board = { ...game.board, exposures, discards: parseTiles(gone) };
  const set = { ...game, board, racks: { ...game.racks, S: thrown ? tiles : tiles.slice(0, -1) } };
  return thrown
    ? replay({ ...set, racks: { ...set.racks, E: [thrown] } }, [{ type: 'discard', seat: 'E', tile: thrown }])
    : replay({ ...set, turn: 'S', step: { to: 'draw' }, wall: [tiles.at(-1), ...game.wall] }, [
        { type: 'draw', seat: 'S' },
      ]);
}

export const southIn = (given) => viewOf(scene(given), 'S');

export const copies = (tile) => (tile === 'F' || tile === 'J' ? 8 : 4);
export const isSet = (group) => group.length > 2 && new Set(group).size === 1;

export function distanceTo(hand, rack, exposed, gone) {
  const open = [...hand];
  for (const tiles of exposed) {
    const face = tiles.find((tile) => tile !== 'J');
    const at = open.findIndex((group) => isSet(group) && group[0] === face && group.length === tiles.length);
    if (at < 0) return Infinity;
    open.splice(at, 1);
  }
  const [all, natural] = [open.flat(), open.filter((group) => !isSet(group)).flat()];
  const lost = [...gone, ...exposed.flat().filter((tile) => tile !== 'J')];
  const left = (tile) => copies(tile) - countOf(lost, tile);
  const onlyJokers = [...new Set(all)].reduce(
    (sum, tile) => sum + Math.max(0, countOf(all, tile) - left(tile)),
    0,
  );
  if (natural.some((tile) => countOf(natural, tile) > left(tile)) || onlyJokers > left('J')) return Infinity;
  const inSets = without(without(all, natural), without(rack, natural));
  return without(natural, rack).length + Math.max(0, inSets.length - countOf(rack, 'J'));
}

const kindsByHand = new WeakMap();
function kindsOf(hand) {
  if (!kindsByHand.has(hand)) kindsByHand.set(hand, new Set([...hand.flat(), 'J']));
  return kindsByHand.get(hand);
}

/** Tries every hand of every line, but for those that have a place for too few of her tiles to be the nearest. */
export function tilesFrom(lines, rack, exposed = [], gone = []) {
  const wanted = 14 - exposed.flat().length;
  let nearest = Infinity;
  for (const line of lines.filter(({ concealed }) => !concealed || exposed.length === 0))
    for (const hand of handsOf(line)) {
      const kinds = kindsOf(hand);
      if (wanted - rack.reduce((count, tile) => count + kinds.has(tile), 0) < nearest)
        nearest = Math.min(nearest, distanceTo(hand, rack, exposed, gone));
    }
  return nearest;
}

/** The discards, and the natural tiles that the other three have shown. */
export const outOfReach = ({ discards, exposures }, seat) => [
  ...discards,
  ...SEATS.filter((other) => other !== seat)
    .flatMap((other) => exposures[other].flatMap(({ tiles }) => tiles))
    .filter((tile) => tile !== 'J'),
];

function areMelds(rack) {
  const [low] = rack.filter((tile) => tile !== 'J').sort();
  if (!low) return rack.length === 0;
  const step = (by) => (/^\d/.test(low) ? `${Number(low[0]) + by}${low[1]}` : '');
  return [
    [low, low],
    [low, 'J'],
    ['J', 'J'],
    [step(1), step(2)],
    [step(1), 'J'],
    [step(2), 'J'],
  ].some((rest) => {
    const left = without(rack, [low, ...rest]);
    return left.length === rack.length - 3 && areMelds(left);
  });
}

/** Whether a Classic rack is a natural pair and melds that each hold a natural tile. */
export const isClassicShape = (rack) =>
  rack.some((tile) => tile !== 'J' && countOf(rack, tile) > 1 && areMelds(without(rack, [tile, tile])));

/** Tries every way to deal a Classic rack into melds and a pair. A joker takes two of a meld's places at most. */
export function classicDistance(rack, declared = 0) {
  const known = new Map();
  function mostUsed(tiles, melds, pairs, jokers) {
    const [low, ...rest] = tiles;
    if (!low) return Math.min(jokers, 2 * melds);
    const key = `${tiles} ${melds} ${pairs} ${jokers}`;
    if (known.has(key)) return known.get(key);
    const [next, third] = [1, 2].map((by) => (/^\d/.test(low) ? `${Number(low[0]) + by}${low[1]}` : ''));
    const asMeld = melds > 0 ? [[], [low], [low, low], [next], [third], [next, third]] : [];
    const asPair = pairs > 0 ? [[], [low]] : [];
    const isHeld = (more) => without(rest, more).length === rest.length - more.length;
    const most = Math.max(
      mostUsed(rest, melds, pairs, jokers),
      ...asPair
        .filter(isHeld)
        .map((more) => 1 + more.length + mostUsed(without(rest, more), melds, 0, jokers)),
      ...asMeld.filter(isHeld).map((more) => {
        const filled = Math.min(jokers, 2 - more.length);
        return 1 + more.length + filled + mostUsed(without(rest, more), melds - 1, pairs, jokers - filled);
      }),
    );
    known.set(key, most);
    return most;
  }
  const tiles = rack
    .filter((tile) => tile !== 'J')
    .sort((a, b) => (a.at(-1) + a).localeCompare(b.at(-1) + b));
  return 14 - 3 * declared - mostUsed(tiles, 4 - declared, 1, countOf(rack, 'J'));
}

export const isOneFromShape = (rack) => [...PLAIN_TILES, 'J'].some((tile) => isClassicShape([...rack, tile]));
