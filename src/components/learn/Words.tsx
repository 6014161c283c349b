import type { JSX, ReactNode } from 'react';
import { href } from '#links/paths.ts';
import type { Paragraph, Run } from '#teaching/lessons/step.ts';

function drawRun(run: Run, at: number): ReactNode {
  if (typeof run === 'string') return run;
  return 'term' in run ? (
    <dfn key={at}>{run.term}</dfn>
  ) : (
    <a key={at} href={href(run.path)}>
      {run.text}
    </a>
  );
}

export const Runs = ({ of }: { of: Paragraph }): JSX.Element => <>{of.map(drawRun)}</>;

export const Words = ({ of }: { of: Paragraph[] }): JSX.Element[] =>
  of.map((paragraph, at) => (
    <p key={at}>
      <Runs of={paragraph} />
    </p>
  ));
