import * as fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { addRows } from '#engine/card/typed/card.ts';
import { hash } from '#engine/hash.ts';
import { parseMoves } from '#engine/move-text.ts';
import { replay } from '#engine/referee.ts';
import { newGame } from '#engine/setup.ts';
import { makeFile, parseFile, VERSION } from '#storage/format.ts';
import { merge } from '#storage/merge.ts';
import { oldCard } from '#storage/migrations/old-cards.ts';
import { ONLY } from '#storage/records.ts';
import { readProgressFile } from '#storage/transfer.ts';
import { fingerprintOf } from '#teaching/questions/exercise.ts';
import { makeRound } from '#teaching/questions/round.ts';
import { CARD_LINES, CONTENT } from '../content.ts';

const [TEXT, TEXT_2] = [1, 2].map((version) => readFileSync(`test/fixtures/saved-v${version}.json`, 'utf8'));
const V1 = JSON.parse(TEXT);
const { records } = parseFile(TEXT);
const valuesOf = (kind, among = records) =>
  among.filter((record) => record.kind === kind).map(({ value }) => value);

const setupOf = ({ setup, cardId }, among) => ({
  ...setup,
  card: among.find(({ id }) => id === cardId).value.lines,
});

describe('version 1', () => {
  it('opens whole', () => {
    const byId = (kind, read) =>
      Object.fromEntries(records.filter((each) => each.kind === kind).map((each) => [each.id, read(each)]));
    const { only: tableRules } = byId('table-rules', ({ at, value }) => ({ at, ...value }));
    const { only: counter } = byId('counter', ({ at, value }) => ({ at, ...value }));
    const games = byId('game', ({ at, value: { setup, test, moves, slips } }) => ({
      at,
      deal: setup.deal,
      seat: setup.seat,
      blind: setup.tableRules.blind,
      test,
      moves: parseMoves(moves),
      slips,
    }));
    const rounds = byId('round', ({ at, value: { plan, attempts } }) => ({
      at,
      code: plan.code,
      kind: plan.kind,
      blind: plan.tableRules.blind,
      rules: plan.rules,
      answers: attempts.map(({ answer }) => answer),
    }));
    expect({
      ...{ format: V1.format, version: 1, tableRules, counter },
      lessons: byId('lesson', ({ value }) => value.finishedAt),
      answers: byId('answers', ({ value }) => value),
      games: { 'S across tuesday-3': games['modern S across tuesday-3'] },
      round: rounds['jokers across soap-1234'],
    }).toEqual(V1);
  });

  it('has a game that still replays, on the card of its day', () => {
    const [game] = valuesOf('game');
    const setup = setupOf(game, records);
    expect(replay(newGame(setup), parseMoves(game.moves)).pass).toBe('first-left');
    expect(setup.card).toHaveLength(30);
    expect(setup.card).toContainEqual({
      id: 'weather-vane',
      name: 'Weather Vane',
      section: 'Winds and dragons',
      line: 'F NNN EEEE WW SSSS X25',
    });
  });

  it('is one of a fixture for every version', () =>
    expect(readdirSync('test/fixtures').filter((name) => name.startsWith('saved-v'))).toHaveLength(VERSION));
});

describe('version 2', () => {
  const file = parseFile(TEXT_2);

  it('opens whole, with a record of every kind and a deletion', () => {
    const isUnchanged = ({ kind }) => !['game', 'round', 'drill', 'played-card'].includes(kind);
    const names = (some) =>
      some.flatMap(({ kind, id, at }) => (kind === 'played-card' ? [] : [[kind, id, at]]));
    const { records: old } = JSON.parse(TEXT_2);
    expect([file.skipped, names(file.records)]).toEqual([[], names(old)]);
    expect(file.records.filter(isUnchanged)).toEqual(old.filter(isUnchanged));
    expect(new Set(file.records.map(({ kind }) => kind))).toEqual(
      new Set([
        'lesson',
        'answers',
        'table-rules',
        'counter',
        'drill',
        'game',
        'last-deal',
        'round',
        'played-card',
      ]),
    );
    expect(valuesOf('game', file.records)).toContain(null);
  });

  it('has games that replay from nothing but the file', () =>
    expect(
      valuesOf('game', file.records)
        .filter(Boolean)
        .map((game) => [
          replay(newGame(setupOf(game, file.records)), parseMoves(game.moves)).phase,
          game.isOver,
        ])
        .sort(),
    ).toEqual([
      ['charleston', false],
      ['play', true],
    ]));

  it('has a round whose answers can be checked against today’s questions', () => {
    const [{ plan, attempts }] = valuesOf('round', file.records);
    const [asked] = makeRound(plan, {
      written: CONTENT.questions,
      card: CONTENT.practiceCard,
      typesByRule: {},
    });
    expect(attempts).toHaveLength(1);
    for (const print of [attempts[0].fingerprint, fingerprintOf(asked.question)])
      expect(print).toMatch(/^[a-z-]+ [\d,]+\/\d$/);
  });

  it.each([
    [{}, {}],
    [{ isCoached: true }, { help: 'show' }],
    [{ isCoached: true, checksPasses: true }, { help: 'show' }],
    [{ isCoached: false }, { help: 'own' }],
    [{ isCoached: false, checksPasses: true }, { help: 'own' }],
    [{ checksPasses: true }, { help: 'own' }],
    [{ checksPasses: false }, {}],
  ])('turns the coach’s settings %j into %j', (old, help) => {
    const rest = { pause: 900, asks: 'always', isAloud: true, opponents: 'steady' };
    const record = (value) => ({ kind: 'play-settings', id: ONLY, at: 5, value: { ...rest, ...value } });
    const read = parseFile(JSON.stringify({ ...JSON.parse(TEXT_2), records: [record(old)] }));
    expect([read.skipped, read.records]).toStrictEqual([[], [record(help)]]);
  });

  it('carries a later release’s kinds and fields unchanged', () => {
    const later = [
      { kind: 'puzzle', id: 'mine', at: 5, value: { name: 'My puzzle', lines: ['F NNN EEEE WW SSSS X25'] } },
      { kind: 'lesson', id: 'jokers', at: 5, value: { finishedAt: 5, step: 'pairs' } },
    ];
    expect(parseFile(makeFile(later)).records).toEqual(later);
    expect(merge(later[1], { ...later[1], at: 4, value: { finishedAt: 4 } }, 9).value).toEqual({
      finishedAt: 4,
      step: 'pairs',
    });
  });
});

describe('merging', () => {
  const NOW = 1e12;
  const record = (kind, at, value) => ({ kind, id: 'a', at, value });

  it('keeps both histories and the later settings', () => {
    const [one, two] = [
      record('answers', 1, { right: [7], wrong: [] }),
      record('answers', 2, { right: [3], wrong: [5] }),
    ];
    expect(merge(one, two, NOW).value).toEqual({ right: [3, 7], wrong: [5] });
    expect(
      merge(record('counter', 9, { steps: ['b'] }), record('counter', 8, { steps: ['a'] }), NOW).value,
    ).toEqual({ steps: ['b'] });
  });

  it('never lets a deletion outweigh a copy', () => {
    const deleted = record('card', 5, null);
    expect([4, 5, 6].map((at) => merge(deleted, record('card', at, {}), NOW).value)).toEqual([{}, {}, {}]);
  });

  it('does not let a time from the future win', () =>
    expect(
      merge(record('counter', NOW * 2, { steps: ['a'] }), record('counter', NOW, { steps: ['b'] }), NOW).at,
    ).toBe(NOW));

  it('gives the same in either order, and changes nothing the second time', async () => {
    const time = fc.constantFrom(1, 2, 3, NOW * 2);
    const times = fc.subarray([1, 2, 3, NOW * 2]);
    const values = {
      lesson: fc.record({ finishedAt: time }),
      answers: fc.record({ right: times, wrong: times }),
      counter: fc.record({ steps: fc.array(fc.string(), { maxLength: 1 }) }),
    };
    for (const [kind, value] of Object.entries(values)) {
      const copy = fc.tuple(time, fc.option(value)).map(([at, held]) => record(kind, at, held));
      await fc.assert(
        fc.property(copy, copy, (a, b) => {
          const merged = merge(a, b, NOW);
          expect(merge(b, a, NOW)).toEqual(merged);
          expect(merge(merged, b, NOW).value).toEqual(merged.value);
        }),
        { seed: 1, numRuns: 500 },
      );
    }
  });
});

describe('importing', () => {
  const pretty = JSON.stringify(V1, null, 2);
  const read = (text) => readProgressFile(new Blob([text]), (file) => file.text());

  it.each([
    ['an export', makeFile(records)],
    ['a byte-order mark', `\ufeff${TEXT}`],
    ['Windows line ends', pretty.replaceAll('\n', '\r\n')],
    ['old Mac line ends', pretty.replaceAll('\n', '\r')],
  ])('reads %s', async (_, text) => expect(await read(text)).toEqual({ ok: true, records, skipped: [] }));

  it.each([
    ['nothing', ' ', 'is empty'],
    ['a letter', 'Dear Ruth,', 'not a Charleston Coach'],
    ['other JSON', '{"a":1}', 'not a Charleston Coach'],
    ['null', 'null', 'not a Charleston Coach'],
    ['half a file', TEXT.slice(0, 300), 'damaged or cut short'],
    ['a file with no sound part', makeFile([7, {}]), 'damaged or cut short'],
    ['a later version', JSON.stringify({ ...V1, version: VERSION + 1 }), 'newer'],
    ['too much', new Uint8Array(50_000_001), 'at most 50 MB'],
  ])('refuses %s', async (_, text, cause) =>
    expect(await read(text)).toEqual({ ok: false, message: expect.stringContaining(cause) }),
  );

  it('names a bad value, and loses only its record', async () =>
    expect(await read(TEXT.replace('"mush":true', '"mush":7'))).toEqual({
      ok: true,
      records: records.filter(({ kind }) => kind !== 'table-rules'),
      skipped: [{ name: 'your table rules', where: 'tableRules.mush' }],
    }));

  it('answers with records or a fault, whatever stands in any field', () =>
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(V1), 'records'),
        fc.jsonValue(),
        fc.constantFrom(1, 2, 3),
        (field, junk, version) =>
          typeof parseFile(JSON.stringify({ ...V1, version, [field]: junk })).ok === 'boolean',
      ),
      { seed: 1, numRuns: 500 },
    ));
});

it('asks a round that was begun on the first practice card the same questions as then', () => {
  const plan = {
    code: '0',
    kind: 'card',
    tableRules: { blind: 'arriving', emptySeat: false, mush: false },
    rules: [],
  };
  const round = makeRound(plan, { written: CONTENT.questions, card: oldCard(1), typesByRule: {} });
  const shown = round.map(({ question: { printed, exhibits, choices } }) =>
    JSON.stringify([printed, exhibits, choices.map(({ tiles, right }) => [tiles, right])]),
  );
  expect(hash(shown.join())).toBe(-678161370);
});

it('carries her own card through an export', () => {
  const value = { name: '2027', lines: addRows([], `Runs\n${CARD_LINES[1].row}`).lines };
  const records = [{ kind: 'card', id: 'a', at: 5, value }];
  expect(parseFile(makeFile(records))).toEqual({ ok: true, records, skipped: [] });
});

it('knows the practice cards that older rounds were begun on', () => {
  const linesOf = (edition) => oldCard(edition).map(({ line }) => line);
  expect([2, 3].map((edition) => hash(linesOf(edition).join()))).toEqual([802392419, 273312596]);
});

it('opens a version 3 export unchanged', () => {
  const text = readFileSync('test/fixtures/saved-v3.json', 'utf8');
  expect(parseFile(text)).toEqual({ ok: true, records: JSON.parse(text).records, skipped: [] });
});
