import { MATERIAL } from '#components/quiz/material.ts';

const FOR_EDITORS = ['file', 'row', 'order'];

export const GET = (): Response =>
  new Response(
    JSON.stringify(MATERIAL, (key, value) => (FOR_EDITORS.includes(key) ? undefined : value)),
    { headers: { 'Content-Type': 'application/json' } },
  );
