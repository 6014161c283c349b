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

/** A page's path without the base, which is the same wherever the site is hosted. */
export const withoutBase = (pathname: string): string => pathname.slice(BASE.length);
