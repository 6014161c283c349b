import { ownCard } from '#browser/own-cards.ts';
import { readSaved } from '#browser/store.ts';
import { coach } from '#browser/workers/coach.ts';
import { loadRound } from '#components/shared/question/load-round.ts';
import { parseCard, type WrittenCard } from '#engine/card/card.ts';
import { SEAT_NAMES } from '#engine/seats.ts';
import { newGame } from '#engine/setup.ts';
import type { Subject } from '#links/show.ts';
import type { Ending, RackQuestion } from '#teaching/class/racks.ts';
import type { PuzzleRequest } from '#teaching/puzzles/puzzle.ts';
import { THEMES } from '#teaching/puzzles/themes.ts';
import { roundName } from '#teaching/questions/plan.ts';
import type { Question } from '#teaching/questions/question.ts';

export type Slide =
  ({ is: 'rack' } & RackQuestion) | { is: 'rule'; question: Question } | ({ is: 'ending' } & Ending);

export interface Show {
  subject: Subject;
  title: string;
  slides: Slide[];
}

const PUZZLES_IN_A_SET = 5;

const rackSlides = (racks: RackQuestion[]): Slide[] => racks.map((rack) => ({ is: 'rack', ...rack }));

export async function loadShow(subject: Subject, practiceCard: WrittenCard): Promise<Show> {
  switch (subject.of) {
    case 'deal': {
      const { deal, seat, variant } = subject.setup;
      const game = newGame(subject.setup);
      const { questions, ending } = await coach.ask('walkThrough', game.card, { game, seat });
      const title = `${variant === 'classic' ? 'Classic deal' : 'Deal'} “${deal}”, as ${SEAT_NAMES[seat]}`;
      return { subject, title, slides: [...rackSlides(questions), { is: 'ending', ...ending }] };
    }
    case 'round': {
      const { round } = await loadRound(subject.plan);
      const slides = round.map(({ question }): Slide => ({ is: 'rule', question }));
      return { subject, title: `Quiz: ${roundName(subject.plan.kind)}`, slides };
    }
    case 'puzzles': {
      const { theme, seed, code, turn = 0, isOwnCard } = subject;
      const card = parseCard((isOwnCard && ownCard(readSaved())) || practiceCard);
      const wanted = Array.from({ length: PUZZLES_IN_A_SET }, (_, at): PuzzleRequest =>
        code && at === 0 ? { theme, code, turn } : { theme, seed: `${seed} ${at + 1}` },
      );
      const slides = rackSlides(await coach.ask('puzzleRacks', card, wanted));
      return { subject, title: `Puzzles: ${THEMES[theme].title}`, slides };
    }
  }
}
