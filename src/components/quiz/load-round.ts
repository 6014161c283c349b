import { href } from '../../browser/links.ts';
import type { LoadedRound } from '../../machines/quiz.ts';
import type { Plan } from '../../teaching/questions/plan.ts';
import type { Material } from '../../teaching/questions/round.ts';

async function fetchMaterial(): Promise<Material> {
  const response = await fetch(href('/quiz/material.json'));
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response.json();
}

let material: Material | undefined;

/** The questions are a fifth of the page's weight, and the menu needs none of them. */
export async function loadRound(plan: Plan): Promise<LoadedRound> {
  const [{ makeRound }, fetched] = await Promise.all([
    import('../../teaching/questions/round.ts'),
    material ?? fetchMaterial(),
  ]);
  material = fetched;
  return { round: makeRound(plan, material), shortRules: material.shortRules };
}
