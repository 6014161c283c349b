import { href } from '#links/paths.ts';
import type { SearchResult } from '#search/entry.ts';

/** Fills the page's template. Everything goes in as text, never as markup. */
function resultItem(template: HTMLTemplateElement, result: SearchResult): HTMLElement {
  const item = template.content.firstElementChild!.cloneNode(true) as HTMLElement;
  const fill = (name: string, text = ''): HTMLElement => {
    const part = item.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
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
      () => item.querySelector('.row')!.before(tableChoice.cloneNode(true)),
      () => undefined,
    );
  item.dataset.result = result.id;
  return item;
}

/** A guide is offered once, beside the first of its rulings. */
function offerGuidesOnce(items: Element[], results: SearchResult[]): void {
  const paths = results.map(({ guide }) => guide?.path);
  items.forEach((item, at) =>
    item
      .querySelector('[data-part="guide"]')
      ?.toggleAttribute('hidden', !paths[at] || paths.indexOf(paths[at]) < at),
  );
}

/** Leaves alone the items that stay, since laying them out again is most of a keystroke's cost. */
export function showResults(list: HTMLElement, template: HTMLTemplateElement, results: SearchResult[]): void {
  const shown = new Map([...list.children].map((item) => [item.getAttribute('data-result'), item]));
  const items = results.map((result) => shown.get(result.id) ?? resultItem(template, result));
  offerGuidesOnce(items, results);
  for (const item of shown.values()) if (!items.includes(item)) item.remove();
  items.forEach((item, at) => {
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
}
