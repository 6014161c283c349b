import { drawOtherSets } from '#components/board/art/other-sets.ts';

export const GET = (): Response =>
  new Response(drawOtherSets(), { headers: { 'Content-Type': 'image/svg+xml' } });
