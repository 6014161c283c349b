import { drawQr } from '#browser/qr.ts';
import { onSaved, ownTableRules } from '#browser/store.ts';
import { shareUrl } from '#links/paths.ts';
import { makeLinkParameters } from '#links/table-rules.ts';

/** Whoever scans the sheet gets a counter with the rules that are printed on it. */
function drawCode(): void {
  const url = shareUrl('/counter/', makeLinkParameters(ownTableRules()));
  drawQr(document.querySelector('.qr')!, url);
  document.querySelector('[data-counter]')?.setAttribute('href', url);
}

export function keepCounterCode(): void {
  drawCode();
  onSaved(drawCode);
}
