export interface Address {
  /** Such as https://example.org. Unknown when SITE_URL is not set. */
  origin: string | undefined;
  /** Starts and ends with a slash. */
  base: string;
}

/** A sitemap needs some host. This one is plainly a stand-in, and can never be someone else's site. */
export const UNKNOWN_ORIGIN = 'http://localhost';

function parseBase(setting: string, path: string): string {
  const folders = path.split('/').filter(Boolean);
  if (folders.every((folder) => /^[\w.~-]+$/.test(folder) && !/^\.+$/.test(folder)))
    return ['', ...folders, ''].join('/');
  throw new Error(
    `${setting} has the path "${path}". Use a path such as /mahjong/, made of letters, digits and - _ . ~ only.`,
  );
}

/** An http or https address with no password, query or anchor. */
export const isPlainAddress = (url: URL | null): url is URL =>
  url !== null && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname;

function parseSite(text: string): URL {
  const url = URL.parse(text);
  if (isPlainAddress(url)) return url;
  throw new Error(
    `SITE_URL is "${text}". Use the site's whole address and nothing more, such as https://example.org/mahjong/.`,
  );
}

/** Where the site will be hosted. A path in SITE_URL serves as the base path. */
export function parseAddress(settings: { SITE_URL?: string; BASE_PATH?: string }): Address {
  const site = settings.SITE_URL ? parseSite(settings.SITE_URL) : undefined;
  const sitePath = parseBase('SITE_URL', site?.pathname ?? '/');
  const base = settings.BASE_PATH ? parseBase('BASE_PATH', settings.BASE_PATH) : sitePath;
  if (sitePath !== '/' && sitePath !== base)
    throw new Error(`SITE_URL ends in ${sitePath} but BASE_PATH is ${base}. Leave out BASE_PATH.`);
  return { origin: site?.origin, base };
}
