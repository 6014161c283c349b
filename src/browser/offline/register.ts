import { href } from '../links.ts';

/** A page left alone this long is not in the middle of a game. */
const LONG_ABSENCE_MS = 12 * 60 * 60 * 1000;

/** An installed app can stay on one page for weeks, and the browser only looks for releases between pages. */
function followReleases(registration: ServiceWorkerRegistration): void {
  let ownWorker = registration.active;
  let leftAt = Date.now();
  navigator.serviceWorker.addEventListener('controllerchange', () => (ownWorker ??= registration.active));
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) leftAt = Date.now();
    else if (ownWorker?.state === 'redundant' && Date.now() - leftAt > LONG_ABSENCE_MS) location.reload();
    else registration.update().catch(() => {});
  });
}

/** Starts the offline copy once the page has loaded. Where that is refused or fails, the site still works online. */
export function keepOfflineCopy(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  addEventListener('load', () => {
    navigator.serviceWorker
      .register(href('/sw.js'))
      .then(followReleases)
      .catch(() => {});
  });
}
