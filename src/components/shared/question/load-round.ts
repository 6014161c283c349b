import { fetchJson } from '#links/paths.ts';
import type { LoadedRound } from '#machines/quiz.ts';
import { cardOfRound, onPresentCard } from '#storage/card-editions.ts';
import type { Plan } from '#teaching/questions/plan.ts';
import type { Material } from '#teaching/questions/round.ts';

let kept: Material | undefined;

/** The questions are a fifth of the page's weight, and the menu needs none of them. */
export async function loadQuestions(): Promise<[typeof import('#teaching/questions/round.ts'), Material]> {
  const loaded = await Promise.all([
    import('#teaching/questions/round.ts'),
    kept ?? fetchJson<Material>('/quiz/material.json'),
  ]);
  kept = loaded[1];
  return loaded;
}

export async function loadRound(plan: Plan): Promise<LoadedRound> {
  const [{ makeRound }, material] = await loadQuestions();
  const card = cardOfRound(plan, material.card);
  return { round: makeRound(plan, { ...material, card }), shortRules: material.shortRules };
}

/** A round that nobody has begun, as the quiz would ask it today. */
export const loadNewRound = (plan: Plan): Promise<LoadedRound> => loadRound(onPresentCard(plan));
