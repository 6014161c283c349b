import { drawOtherSets } from '../components/table/art/other-sets.ts';

export const GET = (): Response =>
  new Response(drawOtherSets(), { headers: { 'Content-Type': 'image/svg+xml' } });
