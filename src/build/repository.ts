import { isPlainAddress } from './address.ts';

/** Where a reader can edit the project's files, or nothing if the host has not said. */
export function parseEditUrl(settings: { REPOSITORY_URL?: string; REPOSITORY_BRANCH?: string }): string {
  const text = settings.REPOSITORY_URL?.trim();
  if (!text) return '';
  const url = URL.parse(text);
  if (!isPlainAddress(url) || url.pathname === '/')
    throw new Error(
      'REPOSITORY_URL cannot be used. Give the repository’s web address and nothing more, such as https://github.com/your-club/charleston-coach.',
    );
  return `${url.href.replace(/(\.git)?\/*$/, '')}/edit/${encodeURI(settings.REPOSITORY_BRANCH?.trim() || 'main')}/`;
}
