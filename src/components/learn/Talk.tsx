import { use, type JSX } from 'react';
import { ShortRulesContext } from '#components/shared/ruling/RuleNote.tsx';
import { Verdict } from '#components/shared/ruling/Verdict.tsx';
import type { Slip, Step } from '#teaching/lessons/step.ts';
import { Statement } from './RecapRules.tsx';
import { Runs, Words } from './Words.tsx';

/** What the teacher says once a step is done. Only what could have gone wrong is praised. */
export function Reply({ step: { task, after, story }, choice }: { step: Step; choice: number }): JSX.Element {
  const choices = task.kind === 'choose' ? task.choices : [];
  const reply = choices[choice]?.reply;
  const words = (
    <>
      {reply && `${reply} `}
      <Runs of={after.flat()} />
    </>
  );
  if (task.kind === 'pick' || choices.some(({ right }) => !right)) return <Verdict right>{words}</Verdict>;
  return reply || after.length > 0 ? <p className="callout">{words}</p> : <Words of={story} />;
}

/** What the teacher says of a mistake. The rule runs on from it, so that both fit above the rack with the instruction. */
export function SlipWords({ slip: { words, rule, isForReviewOnly } }: { slip: Slip }): JSX.Element {
  const shortRules = use(ShortRulesContext);
  const record = rule && !isForReviewOnly && shortRules[rule];
  return (
    <Verdict right={false}>
      {words} {record && <Statement {...record} />}
    </Verdict>
  );
}
