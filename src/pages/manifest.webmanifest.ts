import { href } from '#links/paths.ts';

const icon = (name: string, size: number, purpose = 'any'): object => ({
  src: href(`/icons/${name}.png`),
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

// The charleston-coach command knows a built site by `name`, and reads its base path from `scope`.
export const GET = (): Response =>
  Response.json({
    id: href('/'),
    name: 'Charleston Coach',
    short_name: 'Charleston',
    description: 'Learn the Charleston of American Mahjong, and look up the game’s rules.',
    lang: 'en-US',
    start_url: href('/'),
    scope: href('/'),
    display: 'standalone',
    background_color: '#f9f3e6',
    theme_color: '#0f3a2d',
    icons: [icon('192', 192), icon('512', 512), icon('maskable', 512, 'maskable')],
    shortcuts: [
      { name: 'Counter', url: href('/counter/') },
      { name: 'Search the rules', url: href('/search/') },
    ],
  });
