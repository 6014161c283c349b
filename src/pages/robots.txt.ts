import { href } from '../browser/links.ts';
import { IS_HOST_KNOWN, publicUrl } from '../components/site/public-url.ts';

const sitemap = IS_HOST_KNOWN ? `Sitemap: ${publicUrl(href('/sitemap-index.xml'))}\n` : '';

export const GET = (): Response => new Response(`User-agent: *\nAllow: /\n${sitemap}`);
