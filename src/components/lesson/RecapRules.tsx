import type { JSX } from 'react';
import { href } from '../../browser/links.ts';
import type { Lesson } from '../../teaching/lessons/step.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { Words } from './Words.tsx';

export function RecapRules({
  recap: { rules, words },
  shortRules,
}: Pick<Lesson, 'recap'> & { shortRules: ShortRules }): JSX.Element {
  return (
    <>
      <ul className="recap-rules">
        {rules
          .flatMap((id) => shortRules[id] ?? [])
          .map(({ statement, label, path, question }) => (
            <li key={path}>
              {statement}{' '}
              {label !== 'Rule' && (
                <span className="label" data-label={label}>
                  {label}
                </span>
              )}{' '}
              <a href={href(path)} aria-label={`More: ${question}`}>
                More
              </a>
            </li>
          ))}
      </ul>
      <Words of={words} />
    </>
  );
}
