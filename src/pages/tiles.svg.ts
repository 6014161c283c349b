import { drawSprite } from '#components/board/art/sprite.ts';

export const GET = (): Response =>
  new Response(drawSprite(), { headers: { 'Content-Type': 'image/svg+xml' } });
