const BASE = import.meta.env.BASE_URL.replace(/\/$/, '');

/** A link to a root-relative path that also works when the site is hosted under a sub-path. */
export const href = (path: string): string => (path.startsWith('/') ? BASE + path : path);

export function hrefWith(path: string, parameters: Record<string, string>): string {
  const query = new URLSearchParams(parameters).toString();
  return href(path) + (query && `?${query}`);
}

/** A file of this site's own, by its root-relative path. */
export async function fetchJson<Value>(path: string): Promise<Value> {
  const response = await fetch(href(path));
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response.json();
}

/** A whole address to share. Browser only. */
export const shareUrl = (path: string, parameters: Record<string, string> = {}): string =>
  new URL(hrefWith(path, parameters), location.href).href;

export const readQuery = (): URLSearchParams => new URLSearchParams(location.search);

/** A page's path without the base, which is the same wherever the site is hosted. */
export const withoutBase = (pathname: string): string => pathname.slice(BASE.length);

const RETRY_MS = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;

type How = 'pushState' | 'replaceState';

/** `end` is all that follows the path. */
function changeAddress(how: How, end: string): void {
  clearTimeout(retry);
  try {
    history[how](history.state, '', location.pathname + end);
  } catch {
    // Safari limits how often the address may change.
    retry = setTimeout(() => changeAddress(how, end), RETRY_MS);
  }
}

function changeQuery(how: How, parameters: Record<string, string>): void {
  const query = new URLSearchParams(parameters).toString();
  const search = query && `?${query}`;
  if (search === location.search) clearTimeout(retry);
  else changeAddress(how, search);
}

/** Puts the page's state in its address without adding a step for Back. */
export const replaceQuery = (parameters: Record<string, string>): void =>
  changeQuery('replaceState', parameters);

/** Puts the page's state in its address, as a step that Back undoes. */
export const pushQuery = (parameters: Record<string, string>): void => changeQuery('pushState', parameters);

/** Names a part of the page in its address, without scrolling to it. */
export const changeAnchor = (how: How, id: string): void => changeAddress(how, `${location.search}#${id}`);

/** Takes parameters out of the page's address, and keeps its anchor. */
export function dropFromQuery(names: string[]): void {
  const url = new URL(location.href);
  if (!names.some((name) => url.searchParams.has(name))) return;
  names.forEach((name) => url.searchParams.delete(name));
  changeAddress('replaceState', url.search + url.hash);
}
