import { parseCard } from '#engine/card/card.ts';
import { openCharleston } from '#engine/charleston/phase.ts';
import { deal } from '#engine/deal.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { parseMoves } from '#engine/move-text.ts';
import { setOf } from '#engine/play/board.ts';
import { outcomeOf } from '#engine/play/outcome.ts';
import { openPlay } from '#engine/play/phase.ts';
import { seeded } from '#engine/random.ts';
import { replay } from '#engine/referee.ts';
import { bySeat, otherSeats, SEATS } from '#engine/seats.ts';
import { isBonus, parseGroups, parseTiles, without } from '#engine/tiles.ts';
import { VARIANTS } from '#engine/variants.ts';
import { viewOf } from '#engine/view.ts';
import { PRACTICE_CARD } from '../../content.ts';

export const cardOf = (...lines) =>
  parseCard(lines.map((line) => ({ id: line, name: line, section: 'Test', line })));

export const dealt = (variant, code, card = variant === 'modern' ? PRACTICE_CARD : []) =>
  openCharleston(deal(code, {}, VARIANTS[variant].set()), { variant, card, blindRule: 'arriving' });

/**
 * A table at which East must discard. A seat is written as `rack | exposure | exposure`, and is filled out with other
 * tiles. The wall begins with `next` and ends with `last`, and all but `left` of its tiles have been discarded.
 */
export function scene({ variant = 'modern', card, next = '', last = '', seen = '', left, ...seats }) {
  const groups = bySeat((seat) => parseGroups(seats[seat] ?? ''));
  const [first, final, discards] = [next, last, seen].map(parseTiles);
  const named = [...Object.values(groups).flat(2), ...first, ...final, ...discards];
  const unnamed = seeded('scene').shuffle(without(VARIANTS[variant].set(), named));
  const spare = unnamed.filter((tile) => !isBonus(tile));
  const racks = bySeat((seat) => {
    const [rack, ...shown] = groups[seat];
    const held = rack.length + (variant === 'modern' ? shown.flat().length : 3 * shown.length);
    return [...rack, ...spare.splice(0, (seat === 'E' ? 14 : 13) - held)];
  });
  spare.splice(spare.length / 2, 0, ...unnamed.filter(isBonus));
  if (left !== undefined) discards.push(...spare.splice(left - first.length - final.length));
  const exposures = bySeat((seat) => groups[seat].slice(1).map((tiles) => setOf(tiles, true)));
  const game = openPlay({
    ...dealt(variant, 'scene', card),
    racks,
    wall: [...first, ...spare, ...final],
    board: { discards, exposures, bonus: bySeat(() => []) },
  });
  return { ...game, step: { to: 'discard', arrival: { by: 'wall', tile: racks.E[0], discarder: null } } };
}

export const move = (text) => parseMoves(text)[0];

/** Plays moves written as they are saved. */
export const play = (game, ...moves) => replay(game, moves.map(move));

/** Plays these moves, and then has everyone who has yet to answer let the discard go. */
export function settle(game, ...moves) {
  const after = play(game, ...moves);
  const asked = SEATS.filter((seat) => viewOf(after, seat).task === 'answer');
  return play(after, ...asked.map((seat) => `${seat} let-go`));
}

export const outcome = (game) => outcomeOf(viewOf(game, 'E'));

export const callsOpenTo = (game, seat) =>
  legalMoves(viewOf(game, seat), 'call').map(({ tiles }) => tiles.join(' '));

/** The same game as far as this seat can tell: the wall and the other racks are mixed together and dealt again. */
export function redealtFor(game, seat, random) {
  const others = otherSeats(seat);
  const hidden = random.shuffle([...game.wall, ...others.flatMap((other) => game.racks[other])]);
  const racks = bySeat((each) =>
    each === seat ? game.racks[seat] : hidden.splice(0, game.racks[each].length),
  );
  const fresh = bySeat((each) => (each === seat ? game.fresh[seat] : racks[each].slice(0, 1)));
  const { step } = game;
  const steps = {
    draw: () => step,
    discard: () => (game.turn === seat ? step : { ...step, arrival: { ...step.arrival, tile: hidden[0] } }),
    answer: () => ({
      ...step,
      answers: step.answers.map((answer) => ({ type: 'let-go', seat: answer.seat })),
    }),
  };
  return { ...game, racks, fresh, wall: hidden, step: steps[step.to]() };
}
