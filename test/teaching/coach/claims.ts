// Reads the coach's sentences back, and checks each against the rack, the table and the card.
import { expect } from 'vitest';
import { handsOf } from '#engine/card/hands.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { countOf, holdsAll, naturals, PLAIN_TILES, tileName, without } from '#engine/tiles.ts';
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
  const thrown = move.type === 'discard' ? naturals(given) : [];
  const isLive = task === 'answer' && !move.type;
  return [without(rack, given), exposed, isLive ? without(gone, [discard]) : [...gone, ...thrown]];
}

const lineNamed = ({ card }, name) => card.find((line) => line.name === name);
export const toGoOn = (view, name, move) => tilesFrom([lineNamed(view, name)], ...after(view, move));

const STAY = { type: 'none' };
/** How far a line is in its nearest suits and numbers, once a tile has come to her from the wall. */
function toGoWith(view, line, move, tile) {
  const [rack, ...rest] = after(view, move);
  return tilesFrom([line], [...rack, tile], ...rest);
}
/** What a move adds to the distance of the nearest hand among these lines. */
const costOn = (lines, { view, move }) =>
  tilesFrom(lines, ...after(view, move)) - tilesFrom(lines, ...after(view, STAY));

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

/** An idea is the point of a line, so it must hold however the line is made. */
function expectIdea({ groups, hand: { line } }, idea) {
  const ranksOf = (hand) => kindsOf(hand.flat().flatMap((tile) => Number(tile[0]) || []));
  const [, low, high] = /^a run from (\d) to (\d)$/.exec(idea) ?? [];
  if (low) expect([ranksOf(groups)[0], ranksOf(groups).at(-1)]).toEqual([+low, +high]);
  if (/winds|dragons/.test(idea))
    return expect([
      ranksOf(groups),
      ...[/^[NEWS]$/, /^[RGW]D$/].map((kind) => groups.flat().some((tile) => kind.test(tile))),
    ]).toEqual([[], idea.includes('winds'), idea.includes('dragons')]);
  expect(line.section).not.toMatch(/year|wind/i);
  for (const ranks of handsOf(line).map(ranksOf)) {
    const holds = {
      'like numbers': ranks.length === 1,
      'two numbers in a row': ranks.length === 2 && ranks[1] === ranks[0] + 1,
      'even numbers': ranks.every((rank) => rank % 2 === 0),
      'odd numbers': ranks.every((rank) => rank % 2 === 1),
      '3s, 6s and 9s': String(ranks) === '3,6,9',
    };
    expect(
      low ? ranks.at(-1) - ranks[0] === high - low && ranks.length === high - low + 1 : holds[idea],
    ).toBe(true);
  }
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

function expectAim({ view, move, hand, groups, pinned }, isPinned, name, toGo, hasNearer, isAfterward) {
  const isGiving = move.type === 'pass' || move.type === 'discard';
  if (isGiving) expect(costOf({ view, move, groups }) > 0).toBe(!!isAfterward);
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

/** Whatever is said of the hand must hold for its line in every choice of suits and numbers. */
function expectNoCall({ view, move, hand: { line, distance }, groups }, why) {
  const { discard, rack } = view;
  const [, exposed, gone] = after(view);
  const now = tilesFrom([line], ...after(view, STAY));
  const withIt = (hand) => distanceTo(hand, [...rack, discard], exposed, gone);
  const helped = handsOf(line).filter(
    (hand) => withIt(hand) < (String(hand) === String(groups) ? distance : now),
  );
  const afterCalls = legalMoves(view, 'call').map((call) => tilesFrom([line], ...after(view, call)));
  const [, size] = /^It needs (\w+) .* together/.exec(why) ?? [];
  const [, unseen] = /, and (\w+) more .* may still come$/.exec(why) ?? [];
  expect(move.type).toBe('let-go');
  expect(helped.length === 0).toBe(/^The .* wouldn’t bring/.test(why));
  if (/^A call would help/.test(why)) expect(Math.min(...afterCalls)).toBeLessThan(distance);
  else expect(Math.min(...afterCalls)).toBeGreaterThanOrEqual(now);
  if (/commit you/.test(why)) expect(exposed).toEqual([]);
  if (/concealed/.test(why)) expect(line.concealed).toBe(true);
  if (/pair or a single/.test(why))
    expect(helped.flat().some((group) => !isSet(group) && group.includes(discard))).toBe(true);
  if (size) {
    const sets = helped.flat().filter((group) => isSet(group) && group[0] === discard);
    expect(sets.map(({ length }) => length)).toContain(numberIn(size));
    expect(countOf(rack, discard) + countOf(rack, 'J')).toBeLessThan(numberIn(size) - 1);
  }
  if (unseen) expect(unseenOf(view, discard)).toBe(numberIn(unseen));
}

const helpfulTiles = ({ view, move, hand: { line, distance } }) =>
  kindsOf(handsOf(line).flat(2)).filter(
    (tile) => unseenOf(view, tile, move) > 0 && toGoWith(view, line, move, tile) < distance,
  );

function unseenOf(view, tile, move) {
  const [rack, exposed, gone] = after(view, move?.type === 'discard' || !move ? { type: 'none' } : move);
  return copies(tile) - countOf([...rack, ...exposed.flat(), ...gone], tile);
}

const AIM = '([Yy]our pinned )?“(.+)”, (\\d+) to go( with these tiles)?( afterward)?';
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
    const { view, hand, tiles } = facts;
    const asNear = handsOf(hand.line).filter(
      (each) => distanceTo(each, ...after(view, STAY)) <= hand.distance,
    );
    expect(tiles.filter((tile) => asNear.flat(2).includes(tile))).toEqual([]);
    expect([costOf(facts), costOn([hand.line], facts)]).toEqual([0, 0]);
  },
  '(Pass|Discard) (.+): (you are|that hand is) just as near without (?:it|them)'(facts, verb, given, who) {
    expectGiven(facts, verb, given);
    expect([costOf(facts), costOn([facts.hand.line], facts)]).toEqual([0, 0]);
    expect(costOn(facts.view.card, facts) === 0).toBe(who === 'you are');
  },
  '(Pass|Discard) (.+): that line could use (?:it|them) another way, but this way looks likelier'(
    facts,
    ...given
  ) {
    expectGiven(facts, ...given);
    expect([costOf(facts), costOn([facts.hand.line], facts) > 0]).toEqual([0, true]);
  },
  'You’re only (\\w+) tiles? from “(.+)” now, and this gives that up'(facts, count, name) {
    const { view } = facts;
    expect([toGoOn(view, name, STAY), tilesFrom(view.card, ...after(view, STAY))]).toEqual(
      Array(2).fill(numberIn(count)),
    );
    expect(costOn(view.card, facts)).toBeGreaterThan(0);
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
    const [rack, ...rest] = after(view, move);
    const bare = rack.filter((tile) => !kindsNamed(kinds).includes(tile));
    expect(tilesFrom([lineNamed(view, name)], bare, ...rest)).toBeGreaterThan(Number(toGo));
  },
  '“(.+)” is nearer, (\\d+) to go, but (.+)'({ view, move, hand }, name, toGo, drawbacks) {
    expect(toGoOn(view, name, move)).toBe(Number(toGo));
    expect(Number(toGo)).toBeLessThan(hand.distance);
    if (/concealed/.test(drawbacks)) expect(lineNamed(view, name).concealed).toBe(true);
    const [, gaps] = /cannot fill (\w+) of/.exec(drawbacks) ?? [];
    const [rack, ...rest] = after(view, move);
    const naturalGaps = handsOf(lineNamed(view, name))
      .filter((each) => distanceTo(each, rack, ...rest) === Number(toGo))
      .map((each) => without(each.filter((group) => !isSet(group)).flat(), rack).length);
    if (gaps) expect(Math.min(...naturalGaps)).toBe(gaps === 'any' ? Number(toGo) : numberIn(gaps));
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
  '(.+) would bring it nearer, and (\\w+) (?:is|are) still unseen'(facts, kinds, count) {
    const { view, move } = facts;
    expect(kindsNamed(kinds)).toEqual(helpfulTiles(facts));
    expect(kindsNamed(kinds).reduce((sum, tile) => sum + unseenOf(view, tile, move), 0)).toBe(
      numberIn(count),
    );
  },
  'Only a joker can bring it nearer now': (facts) => expect(helpfulTiles(facts)).toEqual([]),
  'You could exchange your (.+) for a joker, but a joker cannot take its place'(
    { view, groups, hand },
    name,
  ) {
    const tile = tileNamed(name);
    expect(costOn([hand.line], { view, move: { type: 'exchange', tile } })).toBeGreaterThan(0);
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
  const nearest = hand && tilesFrom(view.card, ...after(view, STAY));
  if (nearest <= 3 && costOn(view.card, { view, move }) > 0)
    expect(String(sentences)).toContain('this gives that up');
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
