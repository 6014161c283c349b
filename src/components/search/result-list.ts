import { href } from '../../browser/links.ts';
import type { SearchResult } from '../../search/entry.ts';

/** Fills the page's template. Everything goes in as text, never as markup. */
function resultItem(template: HTMLTemplateElement, result: SearchResult): HTMLElement {
  const item = template.content.firstElementChild!.cloneNode(true) as HTMLElement;
  const fill = (name: string, text = ''): HTMLElement => {
    const part = item.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
    part.textContent = text;
    part.hidden = !text;
    return part;
  };
  const [verdict = ''] = /^(Yes|No)\./.exec(result.answer) ?? [];

  fill('title', result.title).setAttribute('href', href(result.path));
  fill('verdict', verdict);
  fill('answer', result.answer.slice(verdict.length));
  fill('label', result.label).dataset.label = result.label;
  fill('caveat', result.caveat);
  fill('source', result.source && `Source: ${result.source}`);

  const tableChoice =
    result.setting && document.querySelector(`[hidden] > [data-table-choice="${result.setting}"]`);
  if (tableChoice) item.lastElementChild!.before(tableChoice.cloneNode(true));
  item.dataset.result = result.id;
  return item;
}

/** Leaves alone the items that stay, since laying them out again is most of a keystroke's cost. */
export function showResults(list: HTMLElement, template: HTMLTemplateElement, results: SearchResult[]): void {
  const shown = new Map([...list.children].map((item) => [item.getAttribute('data-result'), item]));
  const items = results.map((result) => shown.get(result.id) ?? resultItem(template, result));
  for (const item of shown.values()) if (!items.includes(item)) item.remove();
  items.forEach((item, at) => {
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
}
