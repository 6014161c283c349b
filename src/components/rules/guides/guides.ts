// The guides with their rulings filled in, for pages. The counter fetches the same as a file.
import { recordsOf, rulingOf, sourceOf } from '#components/shared/site/content.ts';
import { assembleEnding } from '#teaching/rulings/guide-ending.ts';
import type { Answer, Guide } from '#teaching/rulings/guide.ts';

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
