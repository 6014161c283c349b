// The service worker. Each release has a cache of its own and takes over as soon as that is complete.
// A page that is already open is never reloaded: it keeps reading from the release it came from.

interface ReleaseFile {
  /** From the site's base. A page's path ends in a slash. */
  path: string;
  /** Pages have none: each carries a stamp of the release's id and its own path. */
  integrity?: string;
}

/** Which cache is in charge, and the older cache that each page from before it still reads. */
interface Ledger {
  current: string;
  olderPages: Record<string, string>;
}

/** Why a file was not stored. A `late` one may still be uploading. An `altered` one is as the host means to serve it. */
type Miss = 'late' | 'altered';

/** Put at the top of sw.js by build/offline-copy.ts. The `extras` are stored unchecked, and the copy can do without them. */
declare const RELEASE: { id: string; files: ReleaseFile[]; extras: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const SCOPE = worker.registration.scope;
// Several sites may share one origin, as they do on GitHub Pages.
const PREFIX = `charleston-coach ${SCOPE} `;
const CACHE = PREFIX + RELEASE.id;
const LEDGER = `${PREFIX}ledger`;
const NOT_FOUND = '404.html';
const PATHS = new Set(RELEASE.files.map(({ path }) => path));
const DOWNLOADS_AT_ONCE = 4;
/** Longer than an upload takes, and than GitHub Pages keeps a stale file. */
const LONGEST_UPLOAD_MS = 15 * 60 * 1000;
const ASK_HOST_MS = 5000;

const find = (path: string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(SCOPE + path, { cacheName, ignoreVary: true });

/** These have their content's hash in their name, so any release's copy is the right one. */
const findHashed = async (path: string): Promise<Response | undefined> =>
  path.startsWith('_astro/') ? find(path) : undefined;

const readLedger = async (): Promise<Ledger | undefined> => (await find('ledger', LEDGER))?.json();

async function checksumOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function isRedirected(path: string): Promise<boolean> {
  const { type } = await fetch(SCOPE + path, {
    method: 'HEAD',
    cache: 'no-store',
    redirect: 'manual',
    signal: AbortSignal.timeout(ASK_HOST_MS),
  });
  return type === 'opaqueredirect';
}

async function faultIn(response: Response, { path, integrity }: ReleaseFile): Promise<Miss | undefined> {
  if (!integrity) {
    const page = await response.text();
    // The path is checked too, because a host may answer for any page with its 404 page.
    if (page.includes(`${RELEASE.id}:/${path}:`)) return undefined;
    const isStamped = /name=["']?release\b/.test(page);
    return response.redirected || (response.ok && !isStamped) ? 'altered' : 'late';
  }
  const checksum = await checksumOf(response);
  if (checksum === integrity) return undefined;
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) return 'late';
  const older = await find(path);
  return older && (await checksumOf(older)) === checksum ? 'late' : 'altered';
}

/** A new response, because one that the host redirected cannot answer a navigation. */
async function forKeeping(response: Response, path: string): Promise<Response> {
  const headers = new Headers(response.headers);
  // A browser that thinks the tile art stale reads all of it again for every tile that appears.
  if (path.endsWith('tiles.svg')) {
    headers.set('Cache-Control', 'max-age=600');
    ['Date', 'Age'].forEach((name) => headers.delete(name));
  }
  return new Response(await response.blob(), { status: path === NOT_FOUND ? 404 : 200, headers });
}

/** Throws only when the host cannot be reached. */
async function download(file: ReleaseFile): Promise<Response | Miss> {
  try {
    const response = await fetch(SCOPE + file.path, { cache: 'no-cache' });
    return (await faultIn(response.clone(), file)) ?? (await forKeeping(response, file.path));
  } catch (error) {
    // A redirect to another site fails just as a lost connection does.
    if (await isRedirected(file.path)) return 'altered';
    throw error;
  }
}

async function storeExtra(cache: Cache, path: string): Promise<void> {
  const response = await fetch(SCOPE + path, { cache: 'no-cache' });
  if (response.ok) await cache.put(SCOPE + path, await forKeeping(response, path));
}

/** Stores what the copy lacks, and gives a reason for each file that it still lacks. The next try resumes from here. */
async function storeRelease(): Promise<Miss[]> {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const isLacking = (path: string): boolean => !stored.has(SCOPE + path);
  const queue = RELEASE.files.filter(({ path }) => isLacking(path));
  const misses: Miss[] = [];
  async function workThroughQueue(): Promise<void> {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const result = (await findHashed(file.path)) ?? (await download(file));
      if (typeof result !== 'string') await cache.put(SCOPE + file.path, result);
      // A host may keep the 404 page to itself, or use its own.
      else if (file.path !== NOT_FOUND) misses.push(result);
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, workThroughQueue));
  await Promise.allSettled(RELEASE.extras.filter(isLacking).map((path) => storeExtra(cache, path)));
  if (!(await caches.has(CACHE))) throw new Error('The cache was cleared while it was being filled.');
  return misses;
}

/** How long it is since a release was first refused, with none taking over since. */
async function timeRefused(): Promise<number> {
  const ledger = await caches.open(LEDGER);
  const since = await ledger.match(`${SCOPE}refused-since`);
  if (since) return Math.abs(Date.now() - Number(await since.text()));
  await ledger.put(`${SCOPE}refused-since`, new Response(String(Date.now())));
  return 0;
}

/**
 * The old release stays in charge during an upload, but never for good. A release that cannot be made whole takes
 * over without the files that it lacks, and those then come from the host.
 */
async function install(): Promise<void> {
  try {
    const misses = await storeRelease();
    if (misses.includes('late') && (await timeRefused()) < LONGEST_UPLOAD_MS)
      throw new Error(`A file is missing, is not from release ${RELEASE.id}, or is another page.`);
  } catch (error) {
    // A device with no room for the new release must not be left with the old one.
    if (!(error instanceof DOMException && error.name === 'QuotaExceededError')) throw error;
  }
  await worker.skipWaiting();
}

/** A browser follows no redirect to a new release, so a site that has moved would never be heard from again. */
async function retireIfMoved(): Promise<void> {
  if (await isRedirected('sw.js').catch(() => false)) await worker.registration.unregister();
}

async function takeOver(): Promise<void> {
  const before = await readLedger();
  const olderPages: Ledger['olderPages'] = {};
  if (before) {
    for (const { id } of await worker.clients.matchAll())
      olderPages[id] = before.olderPages[id] ?? before.current;
  }
  const ledger: Ledger = { current: CACHE, olderPages };
  const inUse = [CACHE, LEDGER, ...Object.values(olderPages)];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !inUse.includes(name)) await caches.delete(name);
  }
  const ledgerCache = await caches.open(LEDGER);
  await ledgerCache.delete(`${SCOPE}refused-since`);
  await ledgerCache.put(`${SCOPE}ledger`, new Response(JSON.stringify(ledger)));
  await worker.clients.claim();
}

async function openPage(request: Request, path: string): Promise<Response> {
  if (PATHS.has(`${path}/`)) return Response.redirect(`${SCOPE}${path}/${new URL(request.url).search}`);
  try {
    return (await find(path.replace(/(^|\/)index\.html$/, '$1'), CACHE)) ?? (await fetch(request));
  } catch {
    return (await find(NOT_FOUND, CACHE)) ?? Response.error();
  }
}

async function loadFile({ request, clientId }: FetchEvent, path: string): Promise<Response> {
  const cacheName = (await readLedger())?.olderPages[clientId] ?? CACHE;
  return (await find(path, cacheName)) ?? (await findHashed(path)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

let repairing: Promise<boolean> | undefined;

// Each page asks for this, because a browser may clear the caches and leave the worker.
worker.addEventListener('message', (event) => {
  repairing ??= storeRelease()
    .then(
      (misses) => misses.length === 0,
      () => false,
    )
    .finally(() => (repairing = undefined));
  event.waitUntil(repairing.then((isWhole) => event.ports[0]?.postMessage(isWhole)));
  event.waitUntil(retireIfMoved());
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/, '');
  if (request.mode !== 'navigate') return event.respondWith(loadFile(event, path));
  event.respondWith(openPage(request, path));
  // Holds off the next release until this page exists and can be entered in the ledger.
  event.waitUntil(worker.clients.get(event.resultingClientId));
});
