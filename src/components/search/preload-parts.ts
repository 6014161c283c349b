import { PARTS_FILE } from '../../search/entry.ts';

/** Left alone, Pagefind asks for its parts one after another, and on a slow line each step is a wait. */
export async function preloadParts(folder: string): Promise<void> {
  const response = await fetch(folder + PARTS_FILE);
  for (const path of (await response.json()) as string[]) {
    const href = folder + path;
    // A failed preload waits for the next request and fails that too, so it is used up here.
    const onerror = (): void => void fetch(href).catch(() => undefined);
    const link = { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href, onerror };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
}
