import { LEXICON_FILE, type Lexicon } from './entry.ts';
import { createSearch, type Pagefind, type Search } from './search.ts';

interface PagefindModule {
  createInstance: (options: { basePath: string; noWorker: boolean }) => Pagefind;
}

async function openPagefind(folder: string): Promise<Pagefind> {
  const { createInstance } = (await import(/* @vite-ignore */ `${folder}pagefind.js`)) as PagefindModule;
  // The index is small enough that a worker would only add a download.
  return createInstance({ basePath: folder, noWorker: true });
}

async function fetchLexicon(folder: string): Promise<Lexicon> {
  const response = await fetch(folder + LEXICON_FILE);
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return (await response.json()) as Lexicon;
}

// Safari has no requestIdleCallback.
const whenIdle = (): Promise<void> =>
  new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(() => resolve()));

/** `folder` is the index's address, base path included. */
export async function loadSearch(folder: string): Promise<Search> {
  const [pagefind, lexicon] = await Promise.all([openPagefind(folder), fetchLexicon(folder)]);
  return createSearch(pagefind, lexicon, whenIdle);
}
