import { describe, expect, it } from 'vitest';
import { exampleOf } from '#engine/card/example.ts';
import { handsOf } from '#engine/card/hands.ts';
import { matchLine } from '#engine/card/matcher.ts';
import { parseLine, writeGroups, writeLine } from '#engine/card/notation.ts';
import { readLine } from '#engine/card/typed/line.ts';
import { isExposure } from '#engine/card/typed/rack.ts';
import { bestWin } from '#engine/card/win.ts';
import { takesJokers } from '#engine/jokers.ts';
import { seeded } from '#engine/random.ts';
import { fullSet, holdsAll, naturals, overusedTile, parseTiles, without } from '#engine/tiles.ts';
import { lineNote } from '#teaching/narration/card-words.ts';
import { CARD_LINES, PRACTICE_CARD } from '../../content.ts';

const ALL_LINES = [...PRACTICE_CARD, ...CARD_LINES.map(({ row }) => readLine(row).line)];

/** How many tiles can be paired with places, by augmenting paths. */
function mostPlaced(places, tiles) {
  const holder = [];
  const seat = (i, tried) =>
    places.some(({ tile, wild }, p) => {
      if (tried.has(p) || !(tiles[i] === tile || (tiles[i] === 'J' && wild))) return false;
      tried.add(p);
      if (holder[p] !== undefined && !seat(holder[p], tried)) return false;
      holder[p] = i;
      return true;
    });
  return tiles.filter((_, i) => seat(i, new Set())).length;
}

const placesIn = (line, groups) =>
  groups.flatMap((group) =>
    group.map((tile) => ({ tile, wild: !line.noJokers && group.length > 2 && new Set(group).size === 1 })),
  );

/** Every way to lay the exposures on a hand's groups, as the groups left over. */
function leftAfter(line, groups, [exposure, ...others]) {
  if (!exposure) return [groups];
  const fits = (group) =>
    group.length === exposure.length &&
    new Set(group).size === 1 &&
    mostPlaced(placesIn(line, [group]), exposure) === group.length;
  return line.concealed
    ? []
    : groups.flatMap((group, at) => (fits(group) ? leftAfter(line, groups.toSpliced(at, 1), others) : []));
}

/** Tries every hand, and shares no logic with the matcher. A hand can be made if the tiles not yet gone can fill it. */
function bruteDistance(line, rack, { exposed = [], seen = [] } = {}) {
  const notGone = without(fullSet(), [...seen, ...naturals(exposed.flat())]);
  let best = Infinity;
  for (const left of handsOf(line).flatMap((hand) => leftAfter(line, hand, exposed))) {
    const places = placesIn(line, left);
    const distance = places.length - mostPlaced(places, rack);
    if (distance < best && mostPlaced(places, notGone) === places.length) best = distance;
  }
  return best;
}

/** A rack somewhere between a random one and a line's hand, with some of its groups exposed and up to 130 tiles seen. */
function positionNear(line, random) {
  const hand = random.pick(handsOf(line));
  const groups = exampleOf(hand, random.int(0, 2));
  const exposed = groups.filter((group) => isExposure(group) && random.int(0, 3) === 0);
  const near = random.shuffle(without(groups.flat(), exposed.flat())).slice(0, random.int(0, 14));
  const rest = random.shuffle(without(fullSet(), [...near, ...exposed.flat()]));
  const rack = [...near, ...rest].slice(0, Math.max(0, random.int(13, 14) - exposed.flat().length));
  return { rack, exposed, seen: rest.slice(14, 14 + random.int(0, 130)) };
}

describe('the matcher', () => {
  it('agrees with brute force, with and without exposures and tiles seen', () => {
    const random = seeded('matcher');
    const met = { impossible: 0, jokerOnly: 0, exposed: 0 };
    for (let run = 0; run < 1000; run++) {
      const near = random.pick(ALL_LINES);
      const { rack, ...showing } = positionNear(near, random);
      for (const [line, known] of [
        [near, showing],
        [near, {}],
        [random.pick(ALL_LINES), showing],
      ]) {
        const { distance, used, slots } = matchLine(line, rack, known);
        const about = `${writeLine(line)}: ${rack} ${JSON.stringify(known)}`;
        expect(distance, about).toBe(bruteDistance(line, rack, known));
        if (distance === Infinity) {
          met.impossible++;
          continue;
        }
        const held = [...rack, ...(known.exposed ?? []).flat()];
        expect(used, about).toHaveLength(14 - distance);
        expect(holdsAll(held, used), about).toBe(true);
        // Exactly the places that natural tiles still to come cannot fill are marked for jokers.
        const toCome = naturals(without(fullSet(), [...held, ...(known.seen ?? [])]));
        const empty = slots.flat().filter(({ filledBy }) => !filledBy);
        const jokerOnly = empty.filter(({ needsJoker }) => needsJoker).length;
        expect(jokerOnly, about).toBe(empty.length - mostPlaced(empty, toCome));
        met.jokerOnly += Math.sign(jokerOnly);
        met.exposed += Math.sign(known.exposed?.length ?? 0);
      }
    }
    expect(Math.min(...Object.values(met))).toBeGreaterThan(100);
  });

  it('gives a complete hand the reading that pays most', () => {
    const card = [
      '111a 222a 3333a 4444a X25',
      '111a 222a 3333a 4444a C40 any',
      '1111a 222a 333a 4444a X30',
    ].map(parseLine);
    const rack = parseTiles('2B 2B 2B 3B 3B 3B J 4B 4B 4B 4B');
    expect(bestWin(card, [...rack, '1B', '1B', '1B']).line.value).toBe(40);
    expect(bestWin(card, rack, [parseTiles('1B 1B 1B')]).line.value).toBe(25);
    const pairs = ['11a 11a 22a 22a 33a 33a FF C50', '1111a 2222a 3333a FF X30'].map(parseLine);
    // Doubled for no jokers, the 30 pays more than the 50 of singles and pairs.
    expect(bestWin(pairs, parseTiles('1D 1D 1D 1D 2D 2D 2D 2D 3D 3D 3D 3D F F')).line.value).toBe(30);
  });

  it.each([
    [
      'a joker is no half of a pair',
      '22a 4444a 6666a 8888a X25',
      '2B J 4B 4B 4B 4B 6B 6B 6B 6B 8B 8B 8B 8B',
      1,
    ],
    ['two like pairs are no kong', '11a 11a 222b 333b FFFF X25', '1D 1D 1D J 2B 2B 2B 3B 3B 3B F F F F', 1],
    ['NEWS takes no joker', 'NEWS 2026a FFF RRR X25', 'N E W J 2B WD 2B 6B F F F RD RD RD', 1],
    ['a soap is a zero in any suit', 'NEWS 2026a FFF RRR X25', 'N E W S 2B WD 2B 6B F F F RD RD RD', 0],
    ['a year takes no joker', 'NEWS 2026a FFF RRR X25', 'N E W S 2B J 2B 6B F F F RD RD RD', 1],
    ['a green dragon is no zero', 'NEWS 2026a FFF RRR X25', 'N E W S 2B GD 2B 6B F F F RD RD RD', 1],
    [
      'a run may open with all jokers',
      '111a 222a 3333a 4444a X25 any',
      'J J J 4C 4C 4C 5C 5C 5C 5C 6C 6C 6C 6C',
      0,
    ],
    ['bams match green', '111a 222a 3333a DDDDa X25', '1B 1B 1B 2B 2B 2B 3B 3B 3B 3B GD GD GD GD', 0],
    ['bams do not match red', '111a 222a 3333a DDDDa X25', '1B 1B 1B 2B 2B 2B 3B 3B 3B 3B RD RD RD RD', 4],
    ['two colors are two suits', '111a 222a 3333b 4444b X25', '1B 1B 1B 2B 2B 2B 3B 3B 3B 3B 4B 4B 4B 4B', 6],
  ])('knows that %s', (_, line, rack, distance) =>
    expect(matchLine(parseLine(line), parseTiles(rack)).distance).toBe(distance),
  );
});

describe('the practice card', () => {
  it('is within the ranges of real cards', () => {
    const share = (test) => PRACTICE_CARD.filter(test).length / PRACTICE_CARD.length;
    const ranges = [
      [PRACTICE_CARD.length, 51, 55],
      [new Set(PRACTICE_CARD.map(({ section }) => section)).size, 9, 10],
      [PRACTICE_CARD.filter((line) => handsOf(line)[0].every(takesJokers)).length, 8, 14],
      [share((line) => handsOf(line)[0].flat().includes('F')), 0.39, 0.49],
      [share(({ concealed }) => concealed), 0.22, 0.29],
      [share(({ value }) => value === 25), 0.45, 0.55],
      [share(({ value }) => value === 30), 0.2, 0.3],
      [PRACTICE_CARD.flatMap(handsOf).length, 657, 1683],
    ];
    expect(ranges.filter(([found, least, most]) => found < least || found > most)).toEqual([]);
    expect(PRACTICE_CARD[0].section).toMatch(/^Year/);
  });

  it('has a note on each line that reads back as that line', () => {
    for (const line of PRACTICE_CARD) {
      const note = lineNote(line).replace('these tiles only', '');
      const read = readLine({ ...line, groups: line.versions.map(writeGroups).join(' or '), note });
      expect(read.ok && handsOf(read.line), `${line.id}: ${read.message}`).toEqual(handsOf(line));
    }
  });

  it('can be made, every line in every suit, from a real set', () => {
    for (const line of PRACTICE_CARD) {
      for (const hand of handsOf(line)) {
        const tiles = exampleOf(hand, 1).flat();
        expect(overusedTile(tiles), line.id).toBeUndefined();
        expect(matchLine(line, tiles).distance, line.id).toBe(0);
      }
    }
  });

  it.each([
    ['FF 111a X25', 'has 5 tiles'],
    ['FFa 1111a 2222a 3333a X25', 'needs a color'],
    ['hello', 'should read like'],
    ['11a 11a 11a 2222a 3333a X25', 'more of one tile'],
  ])('refuses the line %s', (line, message) => expect(() => handsOf(parseLine(line))).toThrow(message));
});
