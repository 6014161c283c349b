import { href, readQuery, replaceQuery } from '../../browser/links.ts';
import { INDEX_FOLDER, type SearchResult } from '../../search/entry.ts';
import { limitQuery } from '../../search/limit.ts';
import { preloadParts } from './preload-parts.ts';
import { showResults } from './result-list.ts';
import type { Search } from '../../search/search.ts';

const byId = <Element extends HTMLElement>(id: string): Element => document.getElementById(id) as Element;
const queryInAddress = (): string => readQuery().get('q') ?? '';

function countOf({ length }: SearchResult[]): string {
  if (length === 0) return 'Nothing found. Try other words, or pick a topic below.';
  return length === 1 ? '1 result' : `${length} results, best first`;
}

async function fetchSearch(): Promise<Search> {
  const folder = href(`/${INDEX_FOLDER}`);
  // Only a head start: Pagefind fetches whatever this misses.
  preloadParts(folder).catch(() => undefined);
  return (await import('../../search/load.ts')).loadSearch(folder);
}

function moveWithArrows(field: HTMLInputElement, list: HTMLElement): void {
  document.addEventListener('keydown', (event) => {
    const stops = [field, ...list.querySelectorAll<HTMLElement>('[data-part="title"]')];
    const at = stops.indexOf(event.target as HTMLElement);
    const next = stops[{ ArrowDown: at + 1, ArrowUp: at - 1, Escape: 0 }[event.key] ?? -1];
    if (at < 0 || !next || next === event.target || event.altKey || event.metaKey) return;
    event.preventDefault();
    next.focus();
  });
}

export function wireSearchPage(): void {
  const field = byId<HTMLInputElement>('search-field');
  const list = byId('search-results');
  let loading: Promise<Search> | undefined;
  let latest = 0;
  // A search that was sent, or arrived at, keeps its place in the history. One being typed does not.
  let isSettled = Boolean(queryInAddress());

  const retry = byId('search-retry');

  function show(results: SearchResult[], status: string): void {
    retry.hidden = true;
    showResults(list, byId('search-result'), results);
    list.hidden = results.length === 0;
    byId('search-topics').hidden = results.length > 0;
    byId('search-count').textContent = status;
  }

  async function run(): Promise<void> {
    const turn = ++latest;
    const { text, wasCut } = limitQuery(field.value);
    byId('search-cut').hidden = !wasCut;
    if (!text) return show([], '');
    if (!loading) {
      show([], 'Searching…');
      byId('search-topics').hidden = true;
    }
    try {
      loading ??= fetchSearch();
      const search = await loading;
      if (turn !== latest) return;
      const results = await search(text);
      if (turn === latest) show(results, countOf(results));
    } catch {
      loading = undefined;
      if (turn !== latest) return;
      show([], 'Search did not load. Check your connection and try again, or pick a topic below.');
      retry.hidden = false;
    }
  }

  function updateAddress(): void {
    const { text } = limitQuery(field.value);
    if (text === queryInAddress()) return;
    try {
      if (isSettled) history.pushState(null, '');
      isSettled = false;
      replaceQuery(text ? { q: text } : {});
    } catch {
      // Safari limits how often the address may change. The next keystroke catches up.
    }
  }

  function onTyping(): void {
    void run();
    // Changing the address is slow, so it waits until the results are painted.
    requestAnimationFrame(() => setTimeout(updateAddress, 20));
  }

  function followAddress(): void {
    field.value = queryInAddress();
    isSettled = Boolean(field.value);
    void run();
  }

  field.addEventListener('input', onTyping);
  field.form!.addEventListener('submit', (event) => {
    event.preventDefault();
    void run();
    updateAddress();
    isSettled = true;
    // Puts away a phone's keyboard, which would cover the answer.
    if (matchMedia('(pointer: coarse)').matches) field.blur();
  });
  retry.addEventListener('click', run);
  addEventListener('online', () => retry.hidden || run());
  addEventListener('popstate', followAddress);
  moveWithArrows(field, list);

  // The field works before this script arrives, and what was typed there comes first.
  if (field.value) onTyping();
  else followAddress();
  if (!field.value) field.focus();
}
