import { use, type JSX } from 'react';
import { href } from '../../browser/links.ts';
import type { RuleId } from '../../content/rules/index.ts';
import { BriefsContext } from './Ready.tsx';

/** A rule's question, linked to its page, and its short answer. */
export function RuleNote({ id, linkOnly }: { id: RuleId; linkOnly?: boolean }): JSX.Element | null {
  const brief = use(BriefsContext)[id];
  if (!brief) return null;
  return (
    <p className="rule-note">
      <span className="label" data-label={brief.label}>
        {brief.label}
      </span>{' '}
      <a href={href(brief.path)}>{brief.question}</a> {!linkOnly && brief.answer}{' '}
      {brief.caveat && <span className="label plain">{brief.caveat}</span>}
    </p>
  );
}
