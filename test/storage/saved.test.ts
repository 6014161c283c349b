import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { replay } from '../../src/engine/referee.ts';
import { NOTHING_SAVED, parseSaved, VERSION } from '../../src/storage/format.ts';
import { makeKeeper, STORAGE_KEY } from '../../src/storage/keeper.ts';
import { merge } from '../../src/storage/merge.ts';
import { makeProgressFile, readProgressFile } from '../../src/storage/transfer.ts';
import { open } from '../engine/charleston/helpers.ts';

const TEXT = readFileSync('test/fixtures/saved-v1.json', 'utf8');
const V1 = JSON.parse(TEXT);
const lesson = (slug) => ({ lessons: { [slug]: 5 } });

describe('version 1', () => {
  it('opens whole, and its game still replays', () => {
    expect(parseSaved(TEXT)).toEqual({ ok: true, saved: V1 });
    const [game] = Object.values(V1.games);
    expect(replay(open(deal(game.deal), game.blind), game.moves).pass).toBe('first-left');
  });

  it('is one of a fixture for every version', () =>
    expect(readdirSync('test/fixtures').filter((name) => name.startsWith('saved-v'))).toHaveLength(VERSION));
});

describe('merging', () => {
  const other = {
    ...NOTHING_SAVED,
    ...lesson('jokers'),
    answers: { 'no-passing-jokers': { right: [7], wrong: [] } },
    tableRules: { at: 9, blind: 'arriving', emptySeat: false, mush: false },
  };

  it('keeps both histories and the later settings, in either order', () => {
    const merged = merge(other, V1);
    expect(merged).toEqual(merge(V1, other));
    expect(Object.keys(merged.lessons).sort()).toEqual(['jokers', 'meet-the-tiles']);
    expect(merged.answers['no-passing-jokers'].right).toHaveLength(2);
    expect(merged.tableRules).toEqual(V1.tableRules);
  });

  it('changes nothing the second time', () => expect(merge(merge(other, V1), V1)).toEqual(merge(other, V1)));
});

describe('importing', () => {
  const pretty = JSON.stringify(V1, null, 2);
  const read = (...parts) => readProgressFile(new Blob(parts), (file) => file.text());

  it.each([
    ['an export', makeProgressFile(V1)],
    ['a byte-order mark', `\ufeff${TEXT}`],
    ['Windows line ends', pretty.replaceAll('\n', '\r\n')],
    ['old Mac line ends', pretty.replaceAll('\n', '\r')],
  ])('reads %s', async (_, bytes) => expect(await read(bytes)).toEqual({ ok: true, saved: V1 }));

  it.each([
    ['nothing', ' ', 'is empty'],
    ['a letter', 'Dear Ruth,', 'not a Charleston Coach'],
    ['other JSON', '{"a":1}', 'not a Charleston Coach'],
    ['null', 'null', 'not a Charleston Coach'],
    ['half a file', TEXT.slice(0, 300), 'damaged or cut short'],
    ['a bad value', TEXT.replace('"mush":true', '"mush":7'), 'tableRules.mush'],
    ['version 2', JSON.stringify({ ...V1, version: 2 }), 'newer'],
    ['too much', ' '.repeat(5_000_001), 'at most 5 MB'],
  ])('refuses %s', async (_, text, cause) =>
    expect(await read(text)).toEqual({ ok: false, message: expect.stringContaining(cause) }),
  );
});

describe('the keeper', () => {
  function fakeStorage(entries = {}) {
    const items = new Map(Object.entries(entries));
    return {
      items,
      full: false,
      get length() {
        return items.size;
      },
      key: (at) => [...items.keys()][at],
      getItem: (key) => items.get(key) ?? null,
      removeItem: (key) => items.delete(key),
      setItem(key, value) {
        if (this.full) throw new Error('Quota exceeded');
        items.set(key, value);
      },
    };
  }
  const tab = (storage) => {
    const troubles = [];
    return {
      troubles,
      ...makeKeeper(
        () => storage ?? storage.forbidden,
        (trouble) => troubles.push(trouble),
        () => 1,
      ),
    };
  };
  const storedLessons = (storage) => Object.keys(JSON.parse(storage.getItem(STORAGE_KEY)).lessons).sort();

  it('lets two tabs write in turn without loss', () => {
    const storage = fakeStorage();
    const [one, two] = [tab(storage), tab(storage)];
    one.read();
    two.add(lesson('a'));
    one.add(lesson('b'));
    two.add(lesson('c'));
    expect(storedLessons(storage)).toEqual(['a', 'b', 'c']);
  });

  it('puts back what another tab overwrote in the same instant', () => {
    const storage = fakeStorage();
    const one = tab(storage);
    one.add(lesson('a'));
    storage.setItem(STORAGE_KEY, JSON.stringify({ ...NOTHING_SAVED, ...lesson('b') }));
    one.sync();
    expect(storedLessons(storage)).toEqual(['a', 'b']);
  });

  it('erases everything of its own, and another tab does not bring it back', () => {
    const storage = fakeStorage({
      [STORAGE_KEY]: TEXT,
      [`${STORAGE_KEY}:set-aside:0`]: '?',
      neighbor: 'kept',
    });
    const [one, two] = [tab(storage), tab(storage)];
    two.read();
    one.erase();
    expect([...storage.items.keys()]).toEqual(['neighbor']);
    two.add(lesson('a'));
    expect(storedLessons(storage)).toEqual(['a']);
  });

  it('sets aside what it cannot read', () => {
    const storage = fakeStorage({ [STORAGE_KEY]: '{"format":"charleston-coach","ver' });
    const one = tab(storage);
    one.add(lesson('a'));
    expect(one.setAside()).toEqual(['{"format":"charleston-coach","ver']);
    expect(one.troubles).toEqual(['set-aside']);
    expect(storedLessons(storage)).toEqual(['a']);
  });

  it.each([
    ['newer data', JSON.stringify({ ...V1, version: 2 }), false, 'newer'],
    ['unreadable data with no room to copy it', 'garbled', true, 'not-kept'],
  ])('never overwrites %s', (_, text, full, trouble) => {
    const storage = Object.assign(fakeStorage({ [STORAGE_KEY]: text }), { full });
    const one = tab(storage);
    one.read();
    storage.full = false;
    one.add(lesson('a'));
    expect(storage.getItem(STORAGE_KEY)).toBe(text);
    expect(one.troubles).toEqual([trouble]);
    expect(one.read().lessons).toEqual({ a: 5 });
  });

  it.each([
    ['full', Object.assign(fakeStorage(), { full: true })],
    ['forbidden', null],
  ])('works from memory when storage is %s', (_, storage) => {
    const one = tab(storage);
    one.add(lesson('a'));
    one.add(lesson('b'));
    expect(one.read().lessons).toEqual({ a: 5, b: 5 });
    expect(new Set(one.troubles)).toEqual(new Set(['not-kept']));
  });
});
