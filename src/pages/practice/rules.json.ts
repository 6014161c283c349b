import type { APIRoute } from 'astro';
import { shortRulesOf } from '#components/shared/site/content.ts';
import { PLAY_RULES } from '#engine/broken-rules.ts';
import { RACK_RULES } from '#teaching/coach/rack-verdict.ts';
import { RESULT_RULES } from '#teaching/narration/result-talk.ts';

export const GET: APIRoute = () =>
  Response.json(shortRulesOf([...PLAY_RULES, ...RACK_RULES, ...RESULT_RULES]));
