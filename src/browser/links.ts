const BASE = import.meta.env.BASE_URL.replace(/\/$/, '');

/** A link to a root-relative path that also works when the site is hosted under a sub-path. */
export const href = (path: string): string => (path.startsWith('/') ? BASE + path : path);

/** A whole address to share. Browser only. */
export function shareUrl(path: string, parameters: Record<string, string> = {}): string {
  const url = new URL(href(path), location.href);
  url.search = new URLSearchParams(parameters).toString();
  return url.href;
}

export const readQuery = (): URLSearchParams => new URLSearchParams(location.search);

/** Puts the page's state in its address without adding a step for Back. */
export function replaceQuery(parameters: Record<string, string>): void {
  const query = new URLSearchParams(parameters).toString();
  const address = location.pathname + (query && `?${query}`);
  if (address !== location.pathname + location.search) history.replaceState(history.state, '', address);
}
