import type { JSX } from 'react';
import { saveTableRules } from '#browser/store.ts';
import { Bookmarked } from '#components/ui/Bookmarked.tsx';
import { Island } from '#components/ui/Island.tsx';
import { Options } from '#components/ui/Options.tsx';
import { useTableRules } from '#components/ui/use-saved.ts';
import type { WrittenCard } from '#engine/card/card.ts';
import type { BlindRule } from '#engine/table-rules.ts';
import { DRILLS, type DrillName } from '#teaching/questions/drills.ts';
import { SETTINGS } from '#teaching/rulings/settings.ts';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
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
      <Bookmarked kind="drill" id={id}>
        {(place) => <Rounds key={JSON.stringify(tableRules)} {...{ plan, card, tableRules, place }} />}
      </Bookmarked>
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
