import { failureWords } from '#browser/load-failures.ts';
import { changeQuery, onNavigate, readQuery } from '#links/history.ts';
import { href } from '#links/paths.ts';
import { INDEX_FOLDER } from '#search/entry.ts';
import { limitQuery } from '#search/limit.ts';
import { loadSearch } from '#search/load.ts';
import { NOTHING, type Findings } from '#search/rank.ts';
import type { Search } from '#search/search.ts';
import { elementIn, showResults } from './result-list.ts';

const byId = (id: string): HTMLElement => elementIn(document, `#${id}`);
const queryInAddress = (): string => readQuery().get('q') ?? '';

function summaryOf({ results: { length }, isSure }: Findings): string {
  if (length === 0) return 'Nothing found. Try other words, or pick a topic below.';
  if (!isSure) return 'This site may have no ruling on that. These come closest.';
  return length === 1 ? '1 result' : `${length} results, best first`;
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
  const form = elementIn(document, 'main form');
  const field = elementIn<HTMLInputElement>(form, 'input');
  const list = byId('search-results');
  const retry = byId('search-retry');
  let loading: Promise<Search> | undefined;
  let search: Search | undefined;
  let latest = 0;
  // A search that was sent, or arrived at, keeps its entry in the history. One being typed does not.
  let keepsItsEntry = Boolean(queryInAddress());

  function load(): Promise<Search> {
    const edition = document.querySelector('meta[name=search-edition]')?.getAttribute('content') ?? '';
    loading ??= loadSearch(href(`/${INDEX_FOLDER}`), edition).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  }

  function show({ results, isSure }: Findings, status: string): void {
    const isWeak = results.length > 0 && !isSure;
    list.classList.toggle('weak', isWeak);
    byId('search-count').className = isWeak ? 'callout' : 'quiet';
    retry.hidden = true;
    showResults(list, results);
    list.hidden = results.length === 0;
    byId('search-topics').hidden = results.length > 0;
    byId('search-count').textContent = status;
  }

  async function run(): Promise<void> {
    const thisRun = ++latest;
    const { text, wasCut } = limitQuery(field.value);
    byId('search-cut').hidden = !wasCut;
    if (!text) return show(NOTHING, '');
    if (!search) {
      show(NOTHING, 'Searching…');
      byId('search-topics').hidden = true;
    }
    try {
      search ??= await load();
      if (thisRun !== latest) return;
      const findings = await search(text);
      if (thisRun === latest) show(findings, summaryOf(findings));
    } catch {
      const cause = await findFailureCause();
      if (thisRun !== latest) return;
      show(NOTHING, `${failureWords('Search', cause)} You can also pick a topic below.`);
      retry.hidden = cause === 'old-browser';
      retry.textContent = cause === 'new-release' ? 'Reload' : 'Try again';
      retry.toggleAttribute('data-reload', cause === 'new-release');
    }
  }

  function updateAddress(): void {
    const { text } = limitQuery(field.value);
    if (text === queryInAddress()) return;
    changeQuery(keepsItsEntry ? 'push' : 'replace', text ? { q: text } : {});
    keepsItsEntry = false;
  }

  function onTyping(): void {
    void run();
    // Changing the address is slow, so it waits until the results are painted.
    requestAnimationFrame(() => setTimeout(updateAddress, 20));
  }

  function followAddress(): void {
    field.value = queryInAddress();
    keepsItsEntry = Boolean(field.value);
    void run();
  }

  field.addEventListener('input', onTyping);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void run();
    updateAddress();
    keepsItsEntry = true;
    // Puts away a phone's keyboard, which would cover the answer.
    if (matchMedia('(pointer: coarse)').matches) field.blur();
  });
  retry.addEventListener('click', run);
  addEventListener('online', () => retry.hidden || run());
  onNavigate(followAddress);
  moveWithArrows(field, list);

  // A failure here comes up again, and is reported, at the first search.
  load().catch(() => undefined);

  // The field works before this script arrives, and what was typed there comes first.
  if (field.value) onTyping();
  else followAddress();
  if (!field.value) field.focus();
}
