import { shareUrl } from '../../browser/links.ts';
import { qrShape } from '../../browser/qr.ts';
import { onSaved, ownTableRules } from '../../browser/store.ts';
import { makeLinkParameters } from '../../storage/table-rules-link.ts';

/** Whoever scans the sheet gets a counter with the rules that are printed on it. */
function drawCode(): void {
  const url = shareUrl('/counter/', makeLinkParameters(ownTableRules()));
  const { size, path } = qrShape(url);
  document.querySelector('.qr')?.setAttribute('viewBox', `0 0 ${size} ${size}`);
  document.querySelector('.qr path')?.setAttribute('d', path);
  document.querySelector('[data-counter]')?.setAttribute('href', url);
}

export function wireCheatSheet(): void {
  drawCode();
  onSaved(drawCode);
  const button = document.querySelector('[data-print]');
  button?.removeAttribute('hidden');
  button?.addEventListener('click', () => print());
}
