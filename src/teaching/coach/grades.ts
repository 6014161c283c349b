import type { Move } from '#engine/game.ts';
import type { Band } from './remark.ts';

export type Grade = 'same' | 'as-good' | Band;

/** Each move has one grade, under one name wherever it is shown. */
export const GRADE_NAMES: Record<Grade, string> = {
  same: 'The coach’s choice',
  'as-good': 'About as good',
  small: 'Cost a little',
  costly: 'Costly',
  grave: 'Cost a lot',
};

/** The order of the tiles does not matter, nor which of the face-down ones go. */
function essenceOf(move: Move): string {
  if ('tiles' in move) return `${move.type} ${move.tiles.toSorted()}`;
  return `${move.type} ${'tile' in move ? move.tile : 'count' in move ? move.count : ''}`;
}

export const isSameMove = (one: Move, other: Move): boolean => essenceOf(one) === essenceOf(other);
