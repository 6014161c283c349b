import type { JSX } from 'react';
import type { Step } from '#teaching/lessons/step.ts';
import { Bar } from './Bar.tsx';
import { StepPicture } from './StepPicture.tsx';
import { StepRack } from './StepRack.tsx';
import { Words } from './Words.tsx';

/** What the page opens with, so that she can start reading while its scripts arrive. */
export function FirstStep({ heading, steps }: { heading: string; steps: Step[] }): JSX.Element | undefined {
  const [step] = steps;
  return (
    step && (
      <div className="lesson first-step" data-rack-words={step.picture.words}>
        <Bar heading={heading} at={0} of={steps.length} />
        <div className="step-picture" data-words={step.picture.words}>
          <StepPicture felt={step.picture.felt} />
        </div>
        <div className="talk">
          <h2>{step.title}</h2>
          <Words of={step.story} />
        </div>
        {step.picture.rack && (
          <div className="hand" inert>
            <StepRack picture={step.picture} />
          </div>
        )}
        <div className="controls">
          <p className="quiet">Setting the table…</p>
        </div>
      </div>
    )
  );
}
