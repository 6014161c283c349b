import type { JSX } from 'react';
import { saveTableRules } from '../../browser/store.ts';
import type { WrittenCard } from '../../engine/card/card.ts';
import type { BlindRule } from '../../engine/table-rules.ts';
import { DRILLS, type DrillName } from '../../teaching/drills.ts';
import { SETTINGS } from '../../teaching/settings.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { Island } from '../ui/Island.tsx';
import { KeptPlace } from '../ui/KeptPlace.tsx';
import { Options } from '../ui/Options.tsx';
import { useTableRules } from '../ui/use-saved.ts';
import { Rounds } from './Rounds.tsx';

interface DrillProps {
  name: DrillName;
  /** Where her place is saved. The same drill on another page has its own. */
  id: string;
  card: WrittenCard;
}

function UnderTableRules({ name, id, card }: DrillProps): JSX.Element {
  const plan = DRILLS[name];
  const tableRules = useTableRules();
  return (
    <div className="stack">
      {plan.blindSwitch && (
        <div className="small">
          <Options
            legend="At your table, a blind pass uses"
            options={SETTINGS.blind.options}
            value={tableRules.blind}
            onChange={(value) => saveTableRules({ blind: value as BlindRule })}
          />
        </div>
      )}
      <KeptPlace kind="drill" id={id}>
        {(place) => <Rounds key={JSON.stringify(tableRules)} {...{ plan, card, tableRules, place }} />}
      </KeptPlace>
    </div>
  );
}

export function Drill({ shortRules, ...drill }: DrillProps & { shortRules: ShortRules }): JSX.Element {
  return (
    <Island shortRules={shortRules}>
      <UnderTableRules {...drill} />
    </Island>
  );
}
