// Reads the coach's sentences back, and checks each against the rack, the table and the card.
import { expect } from 'vitest';
import { handsOf } from '../../../src/engine/card/hands.ts';
import { countOf, holdsAll, naturals, PLAIN_TILES, tileName, without } from '../../../src/engine/tiles.ts';
import { copies, distanceTo, isSet, numberIn, outOfReach, SIZES, tilesFrom, WIND } from '../hands.ts';

const TILES = new Map(
  [...PLAIN_TILES, 'F', 'J'].map((tile) => [tile === 'WD' ? 'Soap' : tileName(tile), tile]),
);
const NAMES = [...TILES.keys()].join('|');
const COUNTS = { the: 1, a: 1, both: 2, 'all three': 3 };
const countIn = (word) => COUNTS[word] ?? numberIn(word);
export const tileNamed = (name) => TILES.get(name.replace(/s$/, ''));
const kindsOf = (tiles) => [...new Set(tiles)].sort();

/** From "1-2-4 Bams, 5 and 7 Dots, and Soap". */
function kindsNamed(text) {
  const numbers = [...text.matchAll(/(\d(?:(?:-| and )\d)*) (Dot|Bam|Crak)/g)].flatMap(([, ranks, suit]) =>
    ranks.match(/\d/g).map((rank) => rank + suit[0]),
  );
  const others = [...TILES].filter(([name]) => !/^\d/.test(name) && text.includes(name));
  return kindsOf([...numbers, ...others.map(([, tile]) => tile)]);
}

/** From "the 7 Crak, one 3 Bam, and both Flowers". "The" and "both" claim that she has no more. */
export function tilesNamed(text, rack) {
  return [...text.matchAll(new RegExp(`(all three|\\w+) (${NAMES})`, 'g'))].flatMap(([, count, name]) => {
    const tile = TILES.get(name);
    if (count in COUNTS) expect(countOf(rack, tile)).toBe(COUNTS[count]);
    return Array(countIn(count)).fill(tile);
  });
}

/** Her rack, her exposures and what is out of reach, after a move or with none. */
export function after({ seat, rack, board, task, discard }, move = {}) {
  const exposed = board.exposures[seat].map(({ tiles }) => tiles);
  const gone = outOfReach(board, seat);
  if (move.type === 'call')
    return [without(rack, move.tiles), [...exposed, [discard, ...move.tiles]], without(gone, [discard])];
  if (move.type === 'exchange') {
    const own = move.owner === seat && exposed.find((set) => set.includes('J') && set.includes(move.tile));
    const shown = exposed.map((set) => (set === own ? [move.tile, ...without(set, ['J'])] : set));
    return [[...without(rack, [move.tile]), 'J'], shown, own ? gone : [...gone, move.tile]];
  }
  const given = move.tiles ?? (move.tile ? [move.tile] : []);
  return [without(rack, given), exposed, task === 'answer' && !move.type ? without(gone, [discard]) : gone];
}

const lineNamed = ({ card }, name) => card.find((line) => line.name === name);
export const toGoOn = (view, name, move) => tilesFrom([lineNamed(view, name)], ...after(view, move));

const fitsExposures = ({ card, board }, seat, tile) =>
  card.some(
    (line) =>
      !line.concealed &&
      handsOf(line).some((hand) => {
        const open = [...hand];
        const fits = board.exposures[seat].every(({ faces }) => {
          const at = open.findIndex((group) => String(group) === String(faces));
          return at >= 0 && open.splice(at, 1);
        });
        return fits && open.flat().includes(tile);
      }),
  );

export function expectFits(view, name, wind) {
  const seat = Object.keys(WIND).find((each) => WIND[each] === wind);
  expect(seat !== view.seat && view.board.exposures[seat].length > 0).toBe(true);
  expect(fitsExposures(view, seat, tileNamed(name))).toBe(true);
}

function expectSafe({ view, move }, why) {
  const readable = Object.keys(WIND).filter((seat) => seat !== view.seat && view.board.exposures[seat][0]);
  if (why === 'nobody may call a joker') expect(move.tile).toBe('J');
  else if (why === 'no hand that fits their exposures needs it')
    expect(readable.filter((seat) => fitsExposures(view, seat, move.tile))).toEqual([]);
  else if (why !== 'it looks less risky')
    expect(countOf(view.board.discards, move.tile)).toBe(numberIn(/^(\w+) ha\w+ been let go/.exec(why)[1]));
}

function expectIdea({ groups }, idea) {
  const tiles = groups.flat();
  const ranks = kindsOf(tiles.flatMap((tile) => Number(tile[0]) || []));
  const [, low, high] = /^a run from (\d) to (\d)$/.exec(idea) ?? [];
  const holds = {
    'winds and dragons': tiles.filter((tile) => /^([NEWS]|[RGW]D)$/.test(tile)).length > 7,
    'like numbers': ranks.length === 1,
    'two numbers in a row': ranks.length === 2 && ranks[1] === ranks[0] + 1,
    'even numbers': ranks.every((rank) => rank % 2 === 0),
    'odd numbers': ranks.every((rank) => rank % 2 === 1),
    '3s, 6s and 9s': String(ranks) === '3,6,9',
  };
  expect(
    low ? ranks[0] === +low && ranks.at(-1) === +high && ranks.length === high - low + 1 : holds[idea],
  ).toBe(true);
}

function expectStrengths({ kept }, text) {
  const counts = kindsOf(naturals(kept)).map((tile) => countOf(kept, tile));
  const [, several, orBetter] = /(\w+) pairs( or better)?/.exec(text) ?? [];
  const [, howMany, name] = new RegExp(`(a pair of|\\w+) (${NAMES})s`).exec(text) ?? [];
  expect(counts.filter((count) => count > 1).length).toBe(several ? numberIn(several) : Number(!!name));
  if (several) expect(counts.some((count) => count > 2)).toBe(!!orBetter);
  if (name) expect(countOf(kept, TILES.get(name))).toBe(howMany === 'a pair of' ? 2 : numberIn(howMany));
  expect(countOf(kept, 'J')).toBe(countIn(/(\w+) jokers?/.exec(text)?.[1] ?? 'no'));
}

function expectAim({ view, move, hand, groups, pinned }, isPinned, name, toGo, hasNearer) {
  expect([name, !!isPinned]).toEqual([hand.line.name, pinned === hand.line.id]);
  expect(distanceTo(groups, ...after(view, move))).toBe(Number(toGo));
  expect(toGoOn(view, name, move) < toGo).toBe(!!hasNearer);
}

function expectGiven({ view, move, tiles }, verb, text) {
  expect(verb.toLowerCase()).toBe(move.type);
  expect(tilesNamed(text, view.rack).sort()).toEqual(tiles.toSorted());
}

function expectSpare({ view, groups }, count) {
  expect(without(naturals(view.rack), groups.flat()).length).toBe(numberIn(count));
}

const costOf = ({ view, move, groups }) =>
  distanceTo(groups, ...after(view, move)) - distanceTo(groups, ...after(view));

function expectNoCall({ view, move, hand, groups }, why) {
  const { discard, rack } = view;
  const sets = groups.filter((group) => isSet(group) && group[0] === discard);
  const [, size] = /^It needs (\w+) .* together/.exec(why) ?? [];
  const [, unseen] = /, and (\w+) more .* may still come$/.exec(why) ?? [];
  expect(move.type).toBe('let-go');
  if (/^That hand needs no/.test(why))
    expect(distanceTo(groups, [...rack, discard], ...after(view).slice(1))).toBe(hand.distance);
  else expect(distanceTo(groups, [...rack, discard], ...after(view).slice(1))).toBeLessThan(hand.distance);
  if (/commit you/.test(why)) expect(view.board.exposures[view.seat]).toEqual([]);
  if (/concealed/.test(why)) expect(hand.line.concealed).toBe(true);
  if (/pair or a single/.test(why))
    expect(groups.some((group) => !isSet(group) && group.includes(discard))).toBe(true);
  if (size) {
    expect(sets.map(({ length }) => length)).toContain(numberIn(size));
    expect(countOf(rack, discard) + countOf(rack, 'J')).toBeLessThan(numberIn(size) - 1);
  }
  if (unseen) expect(unseenOf(view, discard)).toBe(numberIn(unseen));
}

function unseenOf(view, tile, move) {
  const [rack, exposed, gone] = after(view, move?.type === 'discard' || !move ? { type: 'none' } : move);
  return copies(tile) - countOf([...rack, ...exposed.flat(), ...gone], tile);
}

const AIM = '([Yy]our pinned )?“(.+)”, (\\d+) to go( with these tiles)?';
const SPARE = 'It can spare (?:only )?(\\w+) tiles?';

/** Each kind of sentence, and what must be so for it to be true. */
export const CLAIMS = {
  [`Keep your (.+) for ${AIM}`](facts, kinds, ...aim) {
    expect(kindsNamed(kinds)).toEqual(kindsOf(naturals(facts.kept)));
    expectAim(facts, ...aim);
  },
  'Keep your ([^“:]+?)(?: for ([^“:]+))?(?:: you have (.+) to build on)?'(facts, kinds, idea, strengths) {
    expect(kindsNamed(kinds)).toEqual(kindsOf(naturals(facts.kept)));
    if (idea) expectIdea(facts, idea);
    expectStrengths(facts, strengths ?? '');
  },
  [`Think (?:of|(.+), such as) ${AIM}`](facts, section = '', ...aim) {
    expect(section).toBe(facts.hand.line.section);
    expectAim(facts, ...aim);
  },
  [`(?:That is|Aim) for ${AIM}`]: expectAim,
  '(Your pinned )?“(.+)” would then have (\\d+) to go( with these tiles)?': expectAim,
  '(Pass|Discard) (.+), which do(?:es)? nothing for that hand'(facts, ...given) {
    expectGiven(facts, ...given);
    expect(facts.tiles.filter((tile) => facts.groups.flat().includes(tile))).toEqual([]);
    expect(costOf(facts)).toBe(0);
  },
  '(Pass|Discard) (.+): you are just as near without (?:it|them)'(facts, ...given) {
    expectGiven(facts, ...given);
    expect(costOf(facts)).toBe(0);
  },
  '(Pass|Discard) (.+): (.+) would help, but (?:(\\w+) must go|the rest keep more hands open|another choice would .*)'(
    facts,
    verb,
    given,
    helpful,
    forced,
  ) {
    expectGiven(facts, verb, given);
    expect(costOf(facts)).toBeGreaterThan(0);
    expect(holdsAll(facts.tiles, tilesNamed(helpful, facts.view.rack))).toBe(true);
    const spare = without(naturals(facts.view.rack), facts.groups.flat());
    if (forced) expect(spare.length).toBeLessThan(facts.tiles.length);
  },
  [`${SPARE}, so offer (\\w+)`](facts, spare, count) {
    expectSpare(facts, spare);
    expect([facts.move.count, numberIn(count)]).toEqual(Array(2).fill(Math.min(3, numberIn(spare))));
  },
  [`${SPARE}, and the next two passes each take three of your own, so stop`](facts, spare) {
    expectSpare(facts, spare);
    expect([facts.move.type, numberIn(spare) < 3]).toEqual(['stop', true]);
  },
  [`${SPARE}, (so|but) go on(?:: three more passes should bring more than they cost)?`](facts, spare, word) {
    expectSpare(facts, spare);
    expect([facts.move.type, numberIn(spare) < 3]).toEqual(['agree', word === 'but']);
  },
  [`(?:${SPARE}, (so pass|but pass just)|To keep more hands open, pass) (\\w+) blind(?:, with (.+))?`](
    facts,
    spare,
    link,
    count,
    own = '',
  ) {
    if (spare) expectSpare(facts, spare);
    if (spare) expect(Math.sign(numberIn(spare) + numberIn(count) - 3)).toBe(link === 'so pass' ? 0 : -1);
    expectGiven(facts, 'pass', own);
    expect([facts.move.blind.length, facts.view.pass.blind]).toEqual([numberIn(count), true]);
  },
  'Send on the face-down tiles': ({ view }) => expect(view.held).toBe(3),
  'The (.+) fits a hand that (\\w+) could be playing'({ view, move }, name, wind) {
    expectFits(view, name, wind);
    expect([view.rack.includes(tileNamed(name)), move.tile === tileNamed(name)]).toEqual([true, false]);
  },
  'That is a risk: it fits a hand that (\\w+) could be playing': ({ view, move }, wind) =>
    expectFits(view, move.tile === 'WD' ? 'Soap' : tileName(move.tile), wind),
  'Discard (.+?) for safety: (nobody may.*|no hand.*|it looks.*|.* already)'(facts, given, why) {
    expectGiven(facts, 'discard', given);
    expectSafe(facts, why);
  },
  '(.+), so let this one go': expectNoCall,
  'Call it, for a (\\w+) of (.+?)(?:, using (\\w+) jokers?)?'({ view, move }, kind, name, jokers = 'no') {
    expect([move.type, SIZES[move.tiles.length + 1], view.discard]).toEqual(['call', kind, tileNamed(name)]);
    expect(countOf(move.tiles, 'J')).toBe(countIn(jokers));
  },
  'Exchange your (.+?)(?: for the joker|: nobody may call a joker)': ({ move }, name) =>
    expect(move).toMatchObject({ type: 'exchange', tile: tileNamed(name) }),
  'No line can be made now, so play safe': ({ view, move }) =>
    expect(tilesFrom(view.card, ...after(view, move))).toBe(Infinity),
  'Your pinned “(.+)” can no longer be made': ({ view }, name) =>
    expect(toGoOn(view, name, { type: 'none' })).toBe(Infinity),
  '“(.+)”, (\\d+) to go, looks much likelier than your pinned line'({ view, pinned }, name, toGo) {
    expect(lineNamed(view, name).id).not.toBe(pinned);
    expect(toGoOn(view, name, { type: 'none' })).toBe(Number(toGo));
  },
  'Your (.+) also keeps? “(.+)” open, (\\d+) to go'({ view, move, kept }, kinds, name, toGo) {
    expect(holdsAll([...after(view, move)[0]], kindsNamed(kinds))).toBe(true);
    expect(kindsNamed(kinds).filter((tile) => kept.includes(tile))).toEqual([]);
    expect(toGoOn(view, name, move)).toBe(Number(toGo));
  },
  '“(.+)” is nearer, (\\d+) to go, but (.+)'({ view, move, hand }, name, toGo, drawbacks) {
    expect(toGoOn(view, name, move)).toBe(Number(toGo));
    expect(Number(toGo)).toBeLessThan(hand.distance);
    if (/concealed/.test(drawbacks)) expect(lineNamed(view, name).concealed).toBe(true);
  },
  'A (pair|flower) is a gift to whoever gets it, but your own hand comes first': ({ tiles }, gift) =>
    expect(gift === 'pair' ? new Set(tiles).size < tiles.length : tiles.includes('F')).toBe(true),
  'A pair is a gift, so pass one (.+) at a time': ({ view, tiles }, name) =>
    expect([countOf(tiles, tileNamed(name)), countOf(view.rack, tileNamed(name)) > 1]).toEqual([1, true]),
  'A Flower is a gift, so hold it for now: (\\d+) of the card’s (\\d+) lines use them'(
    { view, tiles },
    some,
    all,
  ) {
    const using = view.card.filter((line) => handsOf(line).some((hand) => hand.flat().includes('F')));
    expect([view.rack.includes('F'), tiles.includes('F')]).toEqual([true, false]);
    expect([using.length, view.card.length]).toEqual([+some, +all]);
  },
  'It needs (.+), of which (\\w+) (?:is|are) still unseen'({ view, move, groups, hand }, kinds, count) {
    const short = without(groups.flat(), hand.used);
    expect(holdsAll(short, kindsNamed(kinds))).toBe(true);
    expect(kindsNamed(kinds).reduce((sum, tile) => sum + unseenOf(view, tile, move), 0)).toBe(
      numberIn(count),
    );
  },
  'You could exchange your (.+) for a joker, but a joker cannot take its place'({ view, groups }, name) {
    const tile = tileNamed(name);
    expect(countOf(groups.filter((group) => !isSet(group)).flat(), tile)).toBeGreaterThanOrEqual(
      countOf(view.rack, tile),
    );
  },
  'Exchange your .+ for the joker, and you have Mahjong!': ({ view, move }) =>
    expect(tilesFrom(view.card, ...after(view, move))).toBe(0),
  'Your hand is complete. Declare it!': ({ move }) => expect(move.type).toBe('mahjong'),
  'Draw a tile': ({ view }) => expect(view.task).toBe('draw'),
  'Let this one go': ({ move }) => expect(move.type).toBe('let-go'),
  '(?:Turn them over and see|Look at all three.*)': ({ move }) =>
    expect(move).toMatchObject({ type: 'look', leave: [] }),
};

/** Checks every sentence of a piece of advice, and returns the kinds that it met. */
export function expectTrue(view, advice, pinned) {
  const { hand, move } = advice;
  const [rack, exposed] = after(view, move);
  const groups = hand?.slots.map((group) => group.map(({ tile }) => tile));
  const kept = hand && without(hand.used, exposed.flat());
  const sentences = [...advice.words, ...advice.asides];
  if (hand) {
    // What she is told to keep is on her rack, and is not what she is told to give.
    expect(holdsAll(rack, kept), String(sentences)).toBe(true);
    expect(handsOf(hand.line).map(String)).toContain(String(groups));
  }
  return sentences.map((sentence) => {
    const about = `${sentence}\n${sentences.join(' ')}\n${view.rack.join(' ')} | ${exposed.join(' | ')}`;
    const claim = Object.keys(CLAIMS).find((pattern) => new RegExp(`^${pattern}\\.?$`).test(sentence));
    expect(claim, about).toBeDefined();
    const [, ...parts] = new RegExp(`^${claim}\\.?$`).exec(sentence.replace(/\.$/, ''));
    try {
      CLAIMS[claim]({ ...advice, view, groups, kept, pinned }, ...parts);
    } catch (error) {
      throw Object.assign(error, { message: `${error.message}\n${about}` });
    }
    return claim;
  });
}
