import { href } from '#links/paths.ts';

/** A page left alone this long is not in the middle of a game. */
const LONG_ABSENCE_MS = 12 * 60 * 60 * 1000;
/** The wait before trying again at a copy that could not be finished. It doubles each time. */
const FIRST_RETRY_MS = 5000;

export type CopyState = 'whole' | 'partial' | 'impossible';

const canKeepCopy = (): boolean => !import.meta.env.DEV && 'serviceWorker' in navigator;

let state: CopyState = 'partial';
const watchers = new Set<(state: CopyState) => void>();

/** Tells `watcher` how the offline copy stands, now and whenever that changes. Returns a way to stop. */
export function watchOfflineCopy(watcher: (state: CopyState) => void): () => void {
  watcher(canKeepCopy() ? state : 'impossible');
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

async function installed(worker: ServiceWorker | null): Promise<void> {
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
}

/** Has the worker fetch whatever its copy lacks, and says whether that is now whole. */
const repair = (worker: ServiceWorker): Promise<boolean> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage('repair', [port2]);
  });

/** A first install that is cut off leaves no registration behind, so this registers every time. */
async function completeCopy(): Promise<CopyState> {
  const registration = await navigator.serviceWorker.register(href('/sw.js'));
  await installed(registration.installing ?? registration.waiting);
  return registration.active && (await repair(registration.active)) ? 'whole' : 'partial';
}

let retry: ReturnType<typeof setTimeout> | undefined;

async function keepTrying(wait = FIRST_RETRY_MS): Promise<void> {
  state = await completeCopy().catch(({ name }: Error) =>
    name === 'SecurityError' ? 'impossible' : 'partial',
  );
  watchers.forEach((watcher) => watcher(state));
  clearTimeout(retry);
  if (state === 'partial') retry = setTimeout(() => keepTrying(wait * 2), wait);
}

/** An installed app can stay on one page for weeks, and the browser only looks for releases between pages. */
async function followReleases(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const ownWorker = registration.active;
  let leftAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) leftAt = Date.now();
    else if (ownWorker?.state === 'redundant' && Date.now() - leftAt > LONG_ABSENCE_MS) location.reload();
    else registration.update().catch(() => {});
  });
}

/** Starts the offline copy once the page has loaded. Where that is refused or fails, the site still works online. */
export function keepOfflineCopy(): void {
  if (!canKeepCopy()) return;
  addEventListener('load', () => {
    void keepTrying();
    void followReleases();
    addEventListener('online', () => keepTrying());
    document.addEventListener('visibilitychange', () => document.hidden || keepTrying());
  });
}
