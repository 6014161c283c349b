import type { JSX, ReactNode } from 'react';
import { Waiting } from '#components/board/Waiting.tsx';
import { CardChoice } from '#components/shared/setup/CardChoice.tsx';
import { ProjectorLink } from '#components/shared/setup/ProjectorLink.tsx';
import { island } from '#components/shared/site/island.tsx';
import { MinorButton } from '#components/ui/Button.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { ShareFold } from '#components/ui/ShareFold.tsx';
import { useSaved } from '#components/ui/use-saved.ts';
import type { WrittenCard } from '#engine/card/card.ts';
import { href, shareUrl } from '#links/paths.ts';
import { linkToPuzzle } from '#links/puzzle.ts';
import { nextTheme, THEME_IDS, THEMES, type Theme, type ThemeId } from '#teaching/puzzles/themes.ts';
import { PuzzleTable } from './PuzzleTable.tsx';
import { usePuzzle } from './use-puzzle.ts';
import './puzzles.css';

const ABOUT = 'Look at one rack, make your choice, and hear the coach’s reasons.';

const QUESTIONS: Record<Theme['task'], string> = {
  pass: 'What would you pass?',
  blind: 'What would you pass?',
  stop: 'Would you stop?',
  discard: 'What would you discard?',
  call: 'Would you call?',
};

function Asking({ task = 'pass', children }: { task?: Theme['task']; children: ReactNode }): JSX.Element {
  return (
    <>
      <h1>{QUESTIONS[task]}</h1>
      {children}
    </>
  );
}

const WAITING = (
  <Asking>
    <Waiting about={ABOUT} />
  </Asking>
);

function Page({ card }: { card: WrittenCard }): JSX.Element {
  const { wanted, found, hasMoved, go, retry } = usePuzzle(card);
  const tried = useSaved()
    .all('puzzle-theme')
    .map(({ id, at, value }) => ({ id, at, owed: value.owed }));
  if (retry)
    return (
      <Asking>
        <NotLoaded what="The puzzle" onRetry={retry} />
      </Asking>
    );
  if (!found) return WAITING;

  const { theme, puzzle, isOwnCard } = found;
  const open = (next?: ThemeId): void => go({ theme: next, isOwnCard });
  const link = linkToPuzzle({ ...puzzle, isOwnCard });
  const name = String(new URLSearchParams(link));
  const more = (
    <section className="stack" aria-labelledby="themes">
      <h2 id="themes">Choose a theme</h2>
      <div className="themes">
        {THEME_IDS.map((id) => (
          <MinorButton key={id} onClick={() => open(id)}>
            {THEMES[id].title}
            {tried.some((each) => each.id === id && each.owed > 0) && <small>Will come back</small>}
          </MinorButton>
        ))}
      </div>
      {found.wanted.theme && <MinorButton onClick={() => open()}>Today’s puzzle</MinorButton>}
      <CardChoice
        legend="Make puzzles from"
        isOwn={wanted.isOwnCard}
        onChange={(isOwn) => go({ theme: found.wanted.theme, isOwnCard: isOwn })}
      />
      {puzzle && (
        <ShareFold
          summary="Share this puzzle"
          what="this puzzle"
          url={shareUrl('/practice/puzzles/', link)}
        />
      )}
      {puzzle && <ProjectorLink link={link} />}
      <p className="small quiet">
        The answers are advice, never rules: any choice about as good as the coach’s counts.{' '}
        <a href={href('/rules/strategy/#the-coach')}>How the coach thinks</a>
      </p>
    </section>
  );

  return (
    <Asking task={THEMES[theme].task}>
      <div className="stack" aria-busy={found.wanted !== wanted}>
        {found.wanted.cause && (
          <p className="callout" role="alert">
            {found.wanted.cause} Here is{' '}
            {found.wanted.theme ? 'another puzzle of the same theme' : 'today’s puzzle'}.
          </p>
        )}
        {found.wanted.isOwnCard && !isOwnCard && (
          <p className="callout" role="alert">
            This device has no lines from your own card, so this puzzle uses the practice card.{' '}
            <a href={href('/my-card/')}>Enter your card</a>
          </p>
        )}
        {puzzle ? (
          <PuzzleTable
            key={name}
            puzzle={puzzle}
            name={name}
            title={`${found.wanted.theme ? '' : 'Today: '}${THEMES[theme].title}`}
            takesFocus={hasMoved}
            onNext={() => open(nextTheme(theme, tried))}
          >
            {more}
          </PuzzleTable>
        ) : (
          <>
            <p className="callout" role="alert" ref={(note) => note?.scrollIntoView({ block: 'nearest' })}>
              {found.wanted.code
                ? 'That link gives no puzzle on this card. Choose a theme for another.'
                : `The coach found no clear “${THEMES[theme].title}” puzzle on this card. It may need more lines. Choose another theme.`}
            </p>
            {more}
          </>
        )}
      </div>
    </Asking>
  );
}

export const Puzzles = island(Page, WAITING);
