// The project's own content, for tests and benchmarks.
import { readContent } from '../src/build/content/read.ts';
import { parseCard } from '../src/engine/card/card.ts';

export const ROOT = new URL('../', import.meta.url);
export const CONTENT = readContent(ROOT);
export const RULES = Object.fromEntries(CONTENT.rulings.map((ruling) => [ruling.id, ruling]));
export const PRACTICE_CARD = parseCard(CONTENT.practiceCard);
