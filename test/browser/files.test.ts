import { afterEach, expect, test, vi } from 'vitest';
import { download } from '#browser/files.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  { where: 'a browser’s tab', standalone: false, refusal: undefined, shares: 0, links: 1 },
  { where: 'a Home Screen app', standalone: true, refusal: undefined, shares: 1, links: 0 },
  { where: 'an app whose sheet is closed', standalone: true, refusal: 'AbortError', shares: 1, links: 0 },
  { where: 'an app that may not share', standalone: true, refusal: 'NotAllowedError', shares: 1, links: 1 },
])('an export from $where', async ({ standalone, refusal, shares, links }) => {
  const click = vi.fn();
  const shared: string[] = [];
  async function share({ files }: { files: File[] }): Promise<void> {
    shared.push(...files.map(({ name }) => name));
    if (refusal) throw new DOMException('', refusal);
  }
  vi.stubGlobal('document', { createElement: () => ({ click }) });
  vi.stubGlobal('navigator', { standalone, share, canShare: () => true });
  download('card.txt', 'FF 2222', 'text/plain');
  expect(shared).toEqual(Array(shares).fill('card.txt'));
  await new Promise((resolve) => setTimeout(resolve));
  expect(click).toHaveBeenCalledTimes(links);
});
