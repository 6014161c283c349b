import type { ComponentType, JSX, ReactNode } from 'react';
import { Waiting } from '#components/board/Waiting.tsx';
import { ShortRulesContext } from '#components/shared/ruling/RuleNote.tsx';
import { Island } from '#components/ui/Island.tsx';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
import '#components/ui/exercise.css';

interface IslandProps {
  /** The rulings that it may cite. */
  shortRules?: ShortRules;
  /** Drawn by the build, to stand in until the island can answer a tap. */
  children?: ReactNode;
}

/** Makes a screen ready to be put on a page. `about` is what to read while its scripts arrive. */
export const island = <Props extends object>(Screen: ComponentType<Props>, about?: string | JSX.Element) =>
  function OnPage(props: Props & IslandProps): JSX.Element {
    return (
      <Island placeholder={props.children ?? (typeof about === 'object' ? about : <Waiting about={about} />)}>
        <ShortRulesContext value={props.shortRules ?? {}}>
          <Screen {...props} />
        </ShortRulesContext>
      </Island>
    );
  };
