// A quiz question as a class meets it, on a wall or on paper, where there is nothing to tap.
import { solutionOf, type Question } from '../questions/question.ts';

export const letterOf = (position: number): string => String.fromCharCode('A'.charCodeAt(0) + position);

export const promptAloud = ({ prompt, order }: Question): string =>
  prompt.replace(/\bTap\b/g, order ? 'Put' : 'Choose');

/** The right choice by its letter and words, or for an ordering all of them in turn. */
export const solutionWords = (question: Question): string =>
  solutionOf(question)
    .map((position) => `${letterOf(position)}. ${question.choices[position]?.label}`)
    .join(', then ');
