// A quiz question as a class meets it, on a wall or on paper, where there is nothing to tap.
import { itemAt } from '#engine/item-at.ts';
import { tileName } from '#engine/tiles.ts';
import { listed } from '#teaching/narration/words.ts';
import { solutionOf, type Choice, type Question } from '#teaching/questions/question.ts';

export const letterOf = (position: number): string => String.fromCharCode('A'.charCodeAt(0) + position);

export const promptAloud = ({ prompt, order }: Question): string =>
  prompt.replace(/\bTap\b/g, order ? 'Put' : 'Choose');

/** A choice that is a picture of tiles may have no words of its own. */
const choiceWords = ({ label, tiles = [] }: Choice): string => label || listed(tiles.map(tileName));

/** The right choice by its letter and words, or for an ordering all of them in turn. */
export const solutionWords = (question: Question): string =>
  solutionOf(question)
    .map((position) => `(${letterOf(position)}) ${choiceWords(itemAt(question.choices, position))}`)
    .join(', ')
    .replace(/[^.?!”]$/, '$&.');
