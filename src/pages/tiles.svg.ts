import { drawSprite } from '../components/art/sprite.ts';

export const GET = (): Response =>
  new Response(drawSprite(), { headers: { 'Content-Type': 'image/svg+xml' } });
