import { drawSprite } from '../components/table/art/sprite.ts';

export const GET = (): Response =>
  new Response(drawSprite(), { headers: { 'Content-Type': 'image/svg+xml' } });
