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

/** Put at the top of sw.js by integration.ts. */
declare const RELEASE: { id: string; files: ReleaseFile[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const SCOPE = worker.registration.scope;
// Several sites may share one origin, as they do on GitHub Pages.
const PREFIX = `charleston-coach ${SCOPE} `;
const CACHE = PREFIX + RELEASE.id;
const LEDGER = `${PREFIX}ledger`;
const NOT_FOUND = '404.html';
const PATHS = new Set(RELEASE.files.map(({ path }) => path));
const DOWNLOADS_AT_ONCE = 4;

const find = (path: string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(SCOPE + path, { cacheName, ignoreVary: true });

/** These have their content's hash in their name, so any release's copy is the right one. */
const findHashed = async (path: string): Promise<Response | undefined> =>
  path.startsWith('_astro/') ? find(path) : undefined;

const readLedger = async (): Promise<Ledger | undefined> => (await find('ledger', LEDGER))?.json();

async function download({ path, integrity }: ReleaseFile): Promise<Response> {
  const response = await fetch(SCOPE + path, { cache: 'no-cache', integrity });
  const body = await response.blob();
  // The path is checked too, because a host may answer for any page with its 404 page.
  if (!integrity && !(await body.text()).includes(`${RELEASE.id}:/${path}:`))
    throw new Error(`${response.url} is not from release ${RELEASE.id}, or is another page.`);
  const headers = new Headers(response.headers);
  // A browser that thinks the tile art stale reads all of it again for every tile that appears.
  if (path.endsWith('tiles.svg')) {
    headers.set('Cache-Control', 'max-age=600');
    ['Date', 'Age'].forEach((name) => headers.delete(name));
  }
  // A new response, because one that the host redirected cannot answer a navigation.
  return new Response(body, { status: path === NOT_FOUND ? 404 : 200, headers });
}

/** If any file fails, the old release stays in charge, and the next try resumes from here. */
async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const queue = RELEASE.files.filter(({ path }) => !stored.has(SCOPE + path));
  async function workThroughQueue(): Promise<void> {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await cache.put(SCOPE + file.path, (await findHashed(file.path)) ?? (await download(file)));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, workThroughQueue));
  if (!(await caches.has(CACHE))) throw new Error('The cache was cleared while it was being filled.');
}

async function takeOver(): Promise<void> {
  const before = await readLedger();
  const olderPages: Ledger['olderPages'] = {};
  if (before) {
    for (const { id } of await worker.clients.matchAll())
      olderPages[id] = before.olderPages[id] ?? before.current;
  }
  const ledger: Ledger = { current: CACHE, olderPages };
  await (await caches.open(LEDGER)).put(`${SCOPE}ledger`, new Response(JSON.stringify(ledger)));

  const inUse = [CACHE, LEDGER, ...Object.values(olderPages)];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !inUse.includes(name)) await caches.delete(name);
  }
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

worker.addEventListener('install', (event) => {
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

let repairing: Promise<boolean> | undefined;

// Each page asks for this, because a browser may clear the caches and leave the worker.
worker.addEventListener('message', (event) => {
  repairing ??= storeRelease()
    .then(
      () => true,
      () => false,
    )
    .finally(() => (repairing = undefined));
  event.waitUntil(repairing.then((isWhole) => event.ports[0]?.postMessage(isWhole)));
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
