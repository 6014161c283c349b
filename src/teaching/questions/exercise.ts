import { hash } from '#engine/hash.ts';
import type { HandsOn } from './hands-on.ts';
import { solutionOf, type Question } from './question.ts';

/** One step of a drill or a quiz round. */
export type Exercise = Question | HandsOn;

export const isHandsOn = (exercise: Exercise): exercise is HandsOn => 'game' in exercise;

/** The same for two exercises on which the same answer or moves mean the same, whatever their wording. */
export function fingerprintOf(exercise: Exercise): string {
  if (!isHandsOn(exercise)) return `${exercise.rule} ${solutionOf(exercise)}/${exercise.choices.length}`;
  const { game, seat, blindGoal } = exercise;
  return String(hash(JSON.stringify([game.racks, seat, blindGoal, 'blindRule' in game && game.blindRule])));
}
