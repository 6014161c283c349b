import { followBookmark } from '#storage/bookmark.ts';
import { makeRecordStore } from '#storage/record-store.ts';

export function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    written: [],
    full: false,
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.full) throw new Error('Quota exceeded');
      this.written.push(key);
      items.set(key, value);
    },
  };
}

export function openTab(storage, clock = { now: 1.8e12 }) {
  const troubles = new Set();
  const store = makeRecordStore(
    () => storage ?? storage.forbidden,
    (trouble) => troubles.add(trouble),
    () => clock.now,
  );
  store.upgrade();
  return {
    ...store,
    troubles,
    finish: (slug) => store.put('lesson', slug, { finishedAt: 5 }),
    lessons: () =>
      store
        .all('lesson')
        .map(({ id }) => id)
        .sort(),
    counter: () => followBookmark(store, 'counter', 'only', { keptFor: 1000, now: () => clock.now }),
  };
}
