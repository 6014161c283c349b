import { href } from '#links/paths.ts';
import type { SearchResult } from '#search/entry.ts';

export function elementIn<Found extends HTMLElement>(parent: ParentNode, selector: string): Found {
  const element = parent.querySelector<Found>(selector);
  if (element) return element;
  throw new Error(`The search page has no ${selector}.`);
}

/** Fills the page's template. Everything goes in as text, never as markup. */
function resultItem(result: SearchResult): HTMLElement {
  const template = elementIn<HTMLTemplateElement>(document, '#search-result');
  const item = elementIn(document.importNode(template.content, true), 'li');
  const fill = (name: string, text = ''): HTMLElement => {
    const part = elementIn(item, `[data-part="${name}"]`);
    part.textContent = text;
    part.hidden = !text;
    return part;
  };

  fill('title', result.title).setAttribute('href', href(result.path));
  fill('text', result.text);
  fill('label', result.label).dataset.label = result.label;
  fill('caveat', result.caveat);
  fill('source', result.source && `Source: ${result.source}`);
  const guide = fill('guide', result.guide && `Settle it step by step: ${result.guide.title}`);
  if (result.guide) guide.setAttribute('href', href(result.guide.path));

  const tableChoice =
    result.setting && document.querySelector(`[hidden] > [data-table-choice="${result.setting}"]`);
  // Few results need the saved table rules, so the answer does not wait for the code that reads them.
  if (tableChoice)
    import('#browser/table-marks.ts').then(
      () => elementIn(item, '.row').before(tableChoice.cloneNode(true)),
      () => undefined,
    );
  item.dataset.result = result.id;
  return item;
}

/** A guide is offered once, beside the first of its rulings. */
function offerGuidesOnce(items: Element[], results: SearchResult[]): void {
  const paths = results.map(({ guide }) => guide?.path);
  for (const [at, item] of items.entries())
    elementIn(item, '[data-part="guide"]').hidden = !paths[at] || paths.indexOf(paths[at]) < at;
}

/** Leaves alone the items that stay, since laying them out again is most of a keystroke's cost. */
export function showResults(list: HTMLElement, results: SearchResult[]): void {
  const shown = new Map([...list.children].map((item) => [item.getAttribute('data-result'), item]));
  const items = results.map((result) => shown.get(result.id) ?? resultItem(result));
  offerGuidesOnce(items, results);
  for (const item of shown.values()) if (!items.includes(item)) item.remove();
  items.forEach((item, at) => {
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
}
