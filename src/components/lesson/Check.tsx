import type { JSX } from 'react';
import { href } from '../../browser/links.ts';
import { answerTo } from '../../teaching/lessons/answers.ts';
import { placementOf } from '../../teaching/lessons/course.ts';
import type { PageLink } from '../site/collections.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import { Steps, type Outcome, type StepsProps } from './Steps.tsx';
import { Runs } from './Words.tsx';

interface CheckProps extends StepsProps {
  lessons: (Pick<PageLink, 'path' | 'title'> & { slug: string; number: number })[];
}

function Placement({ lessons, steps, left: missed, takesFocus, onGo }: CheckProps & Outcome): JSX.Element {
  const slugs = placementOf(steps, missed).needed;
  const needed = lessons.filter(({ slug }) => slugs.includes(slug));
  const ref = useFocusOnChange<HTMLHeadingElement>(null, takesFocus);
  const [first] = needed;
  return (
    <div className="recap stack">
      <h2 className="callout right" tabIndex={-1} ref={ref}>
        You knew {steps.length - missed.length} of {steps.length}.
      </h2>
      <p>
        {first
          ? `${needed.length > 1 ? 'These are the lessons' : 'This is the lesson'} for you.`
          : 'You need none of the lessons. Go and play!'}
      </p>
      <a className="button primary" href={href(first?.path ?? '/practice/')}>
        {first ? `Start with: ${first.title}` : 'Play a hand'}
      </a>
      {first && (
        <ul className="bare needed" aria-label="Lessons for you">
          {needed.map(({ path, title, number }) => (
            <li key={path}>
              <a href={href(path)}>
                {number}. {title}
              </a>
            </li>
          ))}
        </ul>
      )}
      {first && (
        <details className="fold">
          <summary>The answers you missed</summary>
          <ul className="recap-rules">
            {missed.map(({ id, title, story, ask, task }) => (
              <li key={id}>
                <b>{title}.</b> <Runs of={story.flat()} /> {ask} <b>Answer: {answerTo(task)}.</b>
              </li>
            ))}
          </ul>
        </details>
      )}
      <button className="button" onClick={() => onGo(steps[0]?.id)}>
        Take the check again
      </button>
    </div>
  );
}

/** Asks a question or two from each lesson, and ends by listing the lessons that she needs. */
export const Check = (check: CheckProps): JSX.Element => (
  <Steps {...check} isCheck ending={(outcome) => <Placement {...check} {...outcome} />} />
);
