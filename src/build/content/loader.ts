import type { Loader } from 'astro/loaders';
import { readContent } from './read.ts';
import type { CollectionName, Content } from './schemas.ts';

// Records are checked against one another, so the collections share one reading.
let reading: Content | undefined;

/** Fills one Astro collection, and again in development whenever a YAML file changes. */
export const contentLoader = (name: CollectionName): Loader => ({
  name: `content-${name}`,
  async load({ config, store, watcher, logger }) {
    function fill(): void {
      reading ??= readContent(config.root);
      store.clear();
      for (const data of reading[name]) store.set({ id: data.id, data, filePath: data.file });
    }
    fill();
    watcher?.on('all', (_, path) => {
      if (!path.endsWith('.yaml')) return;
      reading = undefined;
      // After every collection has heard of the change.
      queueMicrotask(() => {
        try {
          fill();
        } catch (error) {
          if (name === 'rulings') logger.error((error as Error).message);
        }
      });
    });
  },
});
