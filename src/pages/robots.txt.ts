import { publicUrl } from '#components/shared/site/public-url.ts';
import { href } from '#links/paths.ts';

const sitemap = import.meta.env.SITE_ORIGIN ? `Sitemap: ${publicUrl(href('/sitemap-index.xml'))}\n` : '';

export const GET = (): Response => new Response(`User-agent: *\nAllow: /\n${sitemap}`);
