// The guides with their rulings filled in, for pages. The counter fetches the same as a file.
import { assembleEnding } from '../../teaching/guide-ending.ts';
import type { Answer, Guide } from '../../teaching/guide.ts';
import { recordsOf, rulingOf, sourceOf } from '../site/content.ts';

const WRITTEN = await recordsOf('guides');

type WrittenAnswers = (typeof WRITTEN)[number]['answers'];

const answersOf = (written: WrittenAnswers): Answer[] =>
  Object.entries(written).map(([id, answer]) => ({
    id,
    say: answer.say,
    ...('question' in answer
      ? { question: answer.question, answers: answersOf(answer.answers) }
      : assembleEnding(answer, { rulingOf, sourceOf })),
  }));

export const GUIDES: Guide[] = WRITTEN.map(({ id, title, description, question, answers }) => ({
  id,
  title,
  description,
  question,
  answers: answersOf(answers),
}));
