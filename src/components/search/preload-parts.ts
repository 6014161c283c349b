import { PARTS_FILE } from '../../search/entry.ts';

/** Left alone, Pagefind asks for its parts one after another, and on a slow line each step is a wait. */
export async function preloadParts(folder: string): Promise<void> {
  const response = await fetch(folder + PARTS_FILE);
  for (const path of (await response.json()) as string[]) {
    const link = { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href: folder + path };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
}
