import { href } from '../browser/links.ts';
import { publicUrl } from '../components/site/public-url.ts';

const sitemap = import.meta.env.SITE_ORIGIN ? `Sitemap: ${publicUrl(href('/sitemap-index.xml'))}\n` : '';

export const GET = (): Response => new Response(`User-agent: *\nAllow: /\n${sitemap}`);
