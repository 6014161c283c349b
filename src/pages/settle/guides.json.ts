import { GUIDES } from '#components/rules/guides/guides.ts';

export const GET = (): Response => Response.json(GUIDES);
