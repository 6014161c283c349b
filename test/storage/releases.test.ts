// Each fixture holds what a release stored and exported in a browser. test/screens/releases.test.tsx opens them on screen.
import { describe, expect, it } from 'vitest';
import { parseMoves } from '#engine/move-text.ts';
import { parseFile } from '#storage/format.ts';
import { RELEASES } from '../releases.ts';
import { fakeStorage, openTab } from './tabs.ts';

describe.each(Object.entries(RELEASES))('%s', (_, { stored, exported }) => {
  it('gives the same records from its storage and from its export, and leaves no old key', () => {
    const storage = fakeStorage(stored);
    const [upgraded, imported, file] = [openTab(storage), openTab(fakeStorage()), parseFile(exported)];
    imported.absorb(file.records);
    expect([file.skipped, upgraded.unreadable(), [...upgraded.troubles]]).toEqual([[], [], []]);
    expect(imported.records()).toEqual(upgraded.records());
    expect([...storage.items.keys()].filter((key) => !/^charleston-coach:(3:|display)/.test(key))).toEqual(
      [],
    );
  });

  it('keeps its old keys, and is in use, while the storage is full', () => {
    const storage = Object.assign(fakeStorage(stored), { full: true });
    expect(openTab(storage).records()).toEqual(openTab(fakeStorage(stored)).records());
    expect(Object.fromEntries(storage.items)).toEqual(stored);
  });
});

it.each(Object.entries(RELEASES).filter(([name]) => name.startsWith('version-2')))(
  '%s loses no move, slip or answer',
  (_, { stored }) => {
    const store = openTab(fakeStorage(stored));
    const oneLog = ({ moves, play }) => [...moves, ...parseMoves(play?.moves ?? '')];
    for (const [key, text] of Object.entries(stored).filter(([name]) => name.includes(':2:'))) {
      const { kind, id, at, value: old } = JSON.parse(text);
      const { value, ...envelope } = store.get(kind, id);
      expect(envelope.at, key).toBe(at);
      if (kind === 'game') {
        const { rack, pinned, earlier, test, setup } = old;
        expect({ ...value.setup, card: store.get('played-card', value.cardId)?.value.lines ?? [] }).toEqual(
          setup,
        );
        expect([value.rack, value.pinned, value.earlier, value.test]).toEqual([rack, pinned, earlier, test]);
        expect([parseMoves(value.moves), value.slips]).toEqual([
          oneLog(old),
          [...old.slips, ...(old.play?.slips ?? [])],
        ]);
        expect(value.firstTry && parseMoves(value.firstTry)).toEqual(old.asPlayed && oneLog(old.asPlayed));
      } else if (kind === 'round')
        expect([value.showing, value.attempts.map(({ answer }) => answer)]).toEqual([
          old.showing,
          old.answers,
        ]);
      else if (kind === 'drill') expect([value.seed, value.showing]).toEqual([old.seed, old.round]);
      else expect(value, key).toEqual(old);
    }
  },
);
