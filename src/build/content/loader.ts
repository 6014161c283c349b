import type { Loader } from 'astro/loaders';
import { readLessons } from './lessons.ts';
import { readContent } from './read.ts';
import type { CollectionName, Content } from './schemas.ts';

// Records are checked against one another, so the collections share one reading.
let reading: Content | undefined;

/** Fills one Astro collection, and again in development whenever the content changes. */
export const contentLoader = (name: CollectionName | 'lessons'): Loader => ({
  name: `content-${name}`,
  async load({ config, store, watcher, logger }) {
    function fill(): void {
      reading ??= readContent(config.root);
      store.clear();
      if (name === 'lessons')
        for (const data of readLessons(config.root, reading)) store.set({ id: data.id, data: { ...data } });
      else for (const data of reading[name]) store.set({ id: data.id, data, filePath: data.file });
    }
    fill();
    watcher?.on('all', (_, path) => {
      if (!/\.(yaml|mdx)$/.test(path)) return;
      reading = undefined;
      // After every collection has heard of the change.
      queueMicrotask(() => {
        try {
          fill();
        } catch (error) {
          if (name === 'lessons') logger.error((error as Error).message);
        }
      });
    });
  },
});
