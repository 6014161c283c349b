import { fetchJson, href } from '#links/paths.ts';

/** Fetches the search index while the reader types in a field that leads to the search page. */
export function fetchSearchAhead(): void {
  addEventListener('focusin', function onFocus({ target }) {
    if (!(target instanceof Element && target.matches('[role=search] input:not(#search-field)'))) return;
    removeEventListener('focusin', onFocus);
    fetchJson<string[]>('/pagefind/parts.json')
      .then((parts) =>
        Promise.all(parts.map(async (part) => (await fetch(href(`/pagefind/${part}`))).blob())),
      )
      // Only a head start: the search page fetches whatever this misses.
      .catch(() => undefined);
  });
}
