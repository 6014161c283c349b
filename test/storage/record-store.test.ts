import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseFile, VERSION } from '#storage/format.ts';
import { STORAGE_KEY } from '#storage/key.ts';
import { MOST_KEPT } from '#storage/limits.ts';
import { fakeStorage, openTab } from './tabs.ts';

const TEXT = readFileSync('test/fixtures/saved-v1.json', 'utf8');
const { records } = parseFile(TEXT);
const GAME = records.find(({ kind }) => kind === 'game');
const FINISHED = { ...GAME.value, isOver: true };
const NOW = GAME.at + 1000;
const YEAR = 365 * 86_400_000;

const tab = (storage, clock = { now: NOW }) => openTab(storage, clock);

it('lets two tabs write in turn without loss', () => {
  const storage = fakeStorage();
  const [one, two] = [tab(storage), tab(storage)];
  one.lessons();
  two.finish('a');
  one.finish('b');
  two.finish('c');
  expect(tab(storage).lessons()).toEqual(['a', 'b', 'c']);
});

it('writes only the record that changed', () => {
  const storage = fakeStorage({ [STORAGE_KEY]: TEXT });
  const one = tab(storage);
  storage.written = [];
  one.put('game', GAME.id, { ...GAME.value, moves: '' });
  expect(storage.written).toEqual([expect.stringContaining(GAME.id)]);
});

it('erases everything of its own, and another tab does not bring it back', () => {
  const storage = fakeStorage({ [STORAGE_KEY]: TEXT, [`${STORAGE_KEY}:set-aside:0`]: '?', neighbor: 'kept' });
  const [one, two] = [tab(storage), tab(storage)];
  two.lessons();
  one.erase();
  expect([...storage.items.keys()]).toEqual(['neighbor']);
  two.finish('a');
  expect(one.records()).toHaveLength(1);
});

it('makes room with the oldest finished game, and never with an unfinished one', () => {
  const clock = { now: NOW };
  const one = tab(fakeStorage(), clock);
  for (let game = 0; game < MOST_KEPT.game + 3; game++, clock.now++)
    one.put('game', `${game}`, [5, 7].includes(game) ? FINISHED : GAME.value);
  const ids = one.all('game').map(({ id }) => id);
  expect([ids.length, ids.at(-1), ids.includes('5'), ids.includes('7')]).toEqual([
    MOST_KEPT.game + 1,
    '0',
    false,
    false,
  ]);
});

it('drops a played card with the last game that uses it, and no sooner', () => {
  const clock = { now: NOW };
  const one = tab(fakeStorage(), clock);
  for (const id of ['old', 'new']) one.put('played-card', id, { lines: [] });
  const cardsAfter = (game) => {
    clock.now++;
    one.put('game', `${game}`, { ...FINISHED, cardId: game < 2 ? 'old' : 'new' });
    return one.all('played-card').length;
  };
  expect([...Array(MOST_KEPT.game + 2).keys()].map(cardsAfter).slice(-3)).toEqual([2, 2, 1]);
});

it('keeps the newest games, though older ones are dated in the future', () => {
  const clock = { now: NOW + YEAR };
  const one = tab(fakeStorage(), clock);
  for (let game = 0; game < MOST_KEPT.game; game++, clock.now++) one.put('game', `${game}`, FINISHED);
  clock.now = NOW;
  one.put('game', 'today', GAME.value);
  const ids = one.all('game').map(({ id }) => id);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([MOST_KEPT.game, 'today', '1']);
});

describe('what version 1 stored', () => {
  it('becomes records, and its old key goes', () => {
    const storage = fakeStorage({ [STORAGE_KEY]: TEXT });
    expect(new Set(tab(storage).records())).toEqual(new Set(records));
    expect(storage.getItem(STORAGE_KEY)).toBeNull();
  });

  it('stays where it is, and in use, while there is no room to move it', () => {
    const storage = Object.assign(fakeStorage({ [STORAGE_KEY]: TEXT }), { full: true });
    expect(tab(storage).lessons()).toEqual(['meet-the-tiles']);
    expect(storage.getItem(STORAGE_KEY)).toBe(TEXT);
  });

  it('loses only a bad record, and is set aside whole', () => {
    const text = TEXT.replace('"mush":true', '"mush":7');
    const one = tab(fakeStorage({ [STORAGE_KEY]: text }));
    expect([one.records().length, one.unreadable()]).toEqual([records.length - 1, [text]]);
  });
});

it('sets aside what it cannot read', () => {
  const one = tab(fakeStorage({ [STORAGE_KEY]: '{"format":"charleston-coach","ver' }));
  one.finish('a');
  expect(one.unreadable()).toEqual(['{"format":"charleston-coach","ver']);
  expect([...one.troubles]).toEqual(['set-aside']);
  expect(one.lessons()).toEqual(['a']);
});

it('passes over one unreadable record, and sets it aside before writing in its place', () => {
  const one = tab(fakeStorage({ [STORAGE_KEY]: TEXT, [`${STORAGE_KEY}:3:lesson:a`]: '{"kind' }));
  expect([one.lessons(), one.unreadable()]).toEqual([['meet-the-tiles'], ['{"kind']]);
  one.finish('a');
  expect([one.lessons(), one.unreadable()]).toEqual([['a', 'meet-the-tiles'], ['{"kind']]);
});

it.each([
  ['newer data', TEXT.replace('"version":1', `"version":${VERSION + 1}`), false, 'newer'],
  ['unreadable data with no room to copy it', 'garbled', true, 'not-kept'],
])('never overwrites %s', (_, text, full, trouble) => {
  const storage = Object.assign(fakeStorage({ [STORAGE_KEY]: text }), { full });
  const one = tab(storage);
  storage.full = false;
  one.finish('a');
  expect(storage.getItem(STORAGE_KEY)).toBe(text);
  expect([...one.troubles]).toEqual([trouble]);
  expect(one.lessons()).toEqual(['a']);
});

it.each([
  ['full', Object.assign(fakeStorage(), { full: true })],
  ['forbidden', null],
])('works from memory when storage is %s, but does not pretend to import', (_, storage) => {
  const one = tab(storage);
  one.finish('a');
  one.finish('b');
  expect(one.absorb(records)).toBe(false);
  expect(one.lessons()).toEqual(['a', 'b']);
  expect([...one.troubles]).toEqual(['not-kept']);
});

describe('a place', () => {
  it('goes on from memory when the storage starts to throw', () => {
    const storage = fakeStorage();
    const one = tab(storage);
    const follow = one.counter();
    const place = follow();
    place.save({ steps: ['a'] });
    one.finish('a');
    for (const name of ['getItem', 'setItem', 'removeItem', 'key']) storage[name] = () => storage.forbidden();
    expect([follow() === place, place.read(), one.lessons()]).toEqual([true, { steps: ['a'] }, ['a']]);
    expect([place.save({ steps: ['a', 'b'] }), follow() === place]).toEqual([true, true]);
    one.put('lesson', 'a', null);
    expect([place.read(), one.lessons()]).toEqual([{ steps: ['a', 'b'] }, []]);
  });

  it('cannot be written by a page that has not caught up', () => {
    const storage = fakeStorage();
    const [older, newer] = [tab(storage).counter(), tab(storage).counter()];
    const stale = older();
    expect(newer().save({ steps: ['a', 'b'] })).toBe(true);
    expect(stale.save({ steps: ['z'] })).toBe(false);
    expect(older()).not.toBe(stale);
    expect(older().read()).toEqual({ steps: ['a', 'b'] });
  });

  it('stays the same hold through its own writes', () => {
    const follow = tab(fakeStorage()).counter();
    const place = follow();
    expect([place.save({ steps: ['a'] }), place.save({ steps: ['b'] }), follow() === place]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it.each([YEAR, -YEAR])('expires when the clock moves by %i, and can then be saved again', (change) => {
    const clock = { now: NOW };
    const follow = tab(fakeStorage(), clock).counter();
    follow().save({ steps: ['a'] });
    clock.now += change;
    expect(follow().read()).toBeUndefined();
    follow().save({ steps: ['b'] });
    expect(follow().read()).toEqual({ steps: ['b'] });
  });
});
