import type { JSX } from 'react';
import { href } from '../../browser/links.ts';
import type { Catalog } from '../../content/questions/catalog.ts';
import { ROUND_LENGTH, type RoundKind } from '../../content/questions/plan.ts';
import { TOPICS, type Topic } from '../../content/questions/topics.ts';
import type { Standing, Strength } from '../../progress/review.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import { useStandings } from './use-standings.ts';

interface MenuProps {
  catalog: Catalog;
  takesFocus: boolean;
  onStart: (kind: RoundKind, rules?: string[]) => void;
  /** Given when a round was left unfinished. */
  onResume?: () => void;
}

const STRENGTHS: Strength[] = ['solid', 'learning', 'shaky'];

function topicWord(met: Standing[], total: number): [word: string, tone: string] {
  const count = (strength: Strength): number => met.filter((each) => each.strength === strength).length;
  if (met.length === 0) return ['Not tried', 'plain'];
  if (count('shaky') > 0) return [`${count('shaky')} shaky`, 'shaky'];
  return count('solid') * 2 >= total ? ['Solid', ''] : ['Learning', 'caution'];
}

function TopicRow({
  topic,
  rules,
  standings,
  onStart,
}: {
  topic: Topic;
  rules: string[];
  standings: Standing[];
  onStart: () => void;
}): JSX.Element {
  const met = standings.filter(({ rule }) => rules.includes(rule));
  const [word, tone] = topicWord(met, rules.length);
  const marks = STRENGTHS.flatMap((strength) =>
    met.filter((each) => each.strength === strength).map(() => strength),
  );
  return (
    <li>
      <button className="card topic" onClick={onStart}>
        <b>{TOPICS[topic].name}</b> <span className={`label ${tone}`}>{word}</span>
        <span className="steps" aria-hidden="true">
          {rules.map((rule, at) => (
            <span key={rule} className={marks[at]} />
          ))}
        </span>
      </button>
    </li>
  );
}

export function Menu({ catalog, takesFocus, onStart, onResume }: MenuProps): JSX.Element {
  const standings = useStandings(catalog.typesByRule);
  const heading = useFocusOnChange<HTMLHeadingElement>(null, takesFocus);
  const due = standings?.due.length ?? 0;
  const hasHistory = standings?.all.length !== 0;
  return (
    <div className="stack loose">
      <section className="felt on-felt stack quiz-start">
        <h2 tabIndex={-1} ref={heading}>
          The common mix-ups
        </h2>
        <p>{ROUND_LENGTH} quick questions, each one explained. There is no timer.</p>
        <button className="button" onClick={() => onStart('mix-ups')}>
          Start the quiz
        </button>
      </section>
      {onResume && (
        <button className="button" onClick={onResume}>
          Pick up your unfinished round
        </button>
      )}
      <section className="card stack">
        <h2>Review</h2>
        <p>
          {!hasHistory &&
            'Rules you miss here, in the lessons or at the practice table will come back for review.'}
          {hasHistory && !standings && 'Looking at your answers…'}
          {hasHistory &&
            standings &&
            (due > 0
              ? `${due} ${due === 1 ? 'rule is' : 'rules are'} ready for another look.`
              : 'Nothing is due. You can still review early.')}
        </p>
        {hasHistory && (
          <button
            className={due > 0 ? 'button primary' : 'button'}
            disabled={!standings}
            onClick={() =>
              onStart(
                'review',
                standings!.all.slice(0, ROUND_LENGTH * 2).map(({ rule }) => rule),
              )
            }
          >
            Start a review
          </button>
        )}
      </section>
      <section className="stack">
        <h2>One topic</h2>
        <p className="quiet small">Tap a topic for a round on it. Its bar fills as you learn its rules.</p>
        <ul className="cards">
          {(Object.keys(TOPICS) as Topic[]).map((topic) => (
            <TopicRow
              key={topic}
              topic={topic}
              rules={catalog.rulesByTopic[topic] ?? []}
              standings={standings?.all ?? []}
              onStart={() => onStart(topic)}
            />
          ))}
        </ul>
      </section>
      <p>
        Your progress stays on this device. <a href={href('/saved/')}>Export, import or erase it</a>.
      </p>
    </div>
  );
}
