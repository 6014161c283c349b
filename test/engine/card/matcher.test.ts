import { describe, expect, it } from 'vitest';
import { exampleOf } from '../../../src/engine/card/example.ts';
import { matchLine } from '../../../src/engine/card/matcher.ts';
import { handsOf, parseLine } from '../../../src/engine/card/notation.ts';
import { seeded } from '../../../src/engine/random.ts';
import { fullSet, holdsAll, overusedTile, parseTiles } from '../../../src/engine/tiles.ts';
import { PRACTICE_CARD } from '../../content.ts';

/** Tries every suit and number, and pairs tiles with places by augmenting paths. Shares no logic with the matcher. */
function bruteDistance({ groups, numbers }, rack) {
  let best = 0;
  for (const suits of ['BCD', 'BDC', 'CBD', 'CDB', 'DBC', 'DCB']) {
    for (let shift = -8; shift <= 8; shift++) {
      if ((numbers === 'fixed' && shift !== 0) || (numbers === 'same-parity' && shift % 2 !== 0)) continue;
      const places = groups.flatMap(({ symbols, color }) =>
        [...symbols].map((symbol) => {
          const suit = suits['abc'.indexOf(color)];
          const special = { D: { B: 'GD', C: 'RD', D: 'WD' }[suit], R: 'RD', G: 'GD', 0: 'WD' }[symbol];
          const tile = special ?? (/\d/.test(symbol) ? `${+symbol + shift}${suit}` : symbol);
          return { tile, wild: /^(.)\1{2,}$/.test(symbols) };
        }),
      );
      if (places.some(({ tile }) => /^(-|0|\d\d)/.test(tile))) continue;
      const holder = [];
      const seat = (i, tried) =>
        places.some(({ tile, wild }, p) => {
          if (tried.has(p) || !(rack[i] === tile || (rack[i] === 'J' && wild))) return false;
          tried.add(p);
          if (holder[p] !== undefined && !seat(holder[p], tried)) return false;
          holder[p] = i;
          return true;
        });
      best = Math.max(best, rack.filter((_, i) => seat(i, new Set())).length);
    }
  }
  return 14 - best;
}

describe('the matcher', () => {
  it('agrees with brute force, on random racks and on racks near a hand', () => {
    const random = seeded('matcher');
    for (let run = 0; run < 150; run++) {
      const near = random.shuffle(exampleOf(random.pick(handsOf(random.pick(PRACTICE_CARD))), 2).flat());
      const rack = [...near.slice(0, random.int(0, 14)), ...random.shuffle(fullSet())].slice(
        0,
        random.int(13, 14),
      );
      for (const line of PRACTICE_CARD) {
        const { distance, used } = matchLine(line, rack);
        expect(distance, `${line.id}: ${rack}`).toBe(bruteDistance(line, rack));
        expect(used).toHaveLength(14 - distance);
        expect(holdsAll(rack, used)).toBe(true);
      }
    }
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
  it('has at least 30 lines, with their own ids', () => {
    expect(PRACTICE_CARD.length).toBeGreaterThanOrEqual(30);
    expect(new Set(PRACTICE_CARD.map(({ id }) => id)).size).toBe(PRACTICE_CARD.length);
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
