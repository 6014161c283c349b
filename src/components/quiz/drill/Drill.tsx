import { useMemo, useState, type JSX } from 'react';
import { freshCode } from '#browser/fresh-code.ts';
import { saveTableRules } from '#browser/store.ts';
import { island } from '#components/shared/site/island.tsx';
import { Bookmarked } from '#components/ui/Island.tsx';
import { Options } from '#components/ui/Options.tsx';
import { useTableRules } from '#components/ui/use-saved.ts';
import { parseCard, type WrittenCard } from '#engine/card/card.ts';
import type { BlindRule, TableRules } from '#engine/table-rules.ts';
import { DRILLS, type DrillName } from '#teaching/questions/drills.ts';
import { SETTINGS } from '#teaching/rulings/settings.ts';
import { DrillSteps } from './DrillSteps.tsx';

interface DrillProps {
  name: DrillName;
  /** The id of its saved record. The same drill on another page has its own. */
  id: string;
  card: WrittenCard;
}

function UnderTableRules({ name, id, card }: DrillProps): JSX.Element {
  const plan = DRILLS[name];
  const tableRules = useTableRules();
  const givens = useMemo(() => ({ tableRules, card: parseCard(card) }), [tableRules, card]);
  const [repeats, setRepeats] = useState<{ count: number; under?: TableRules }>({ count: 0 });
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
        {(bookmark) => (
          <DrillSteps
            key={JSON.stringify([tableRules, repeats])}
            plan={plan}
            givens={givens}
            bookmark={bookmark}
            isRepeat={repeats.under === tableRules}
            onAgain={() => {
              bookmark.save({ seed: freshCode(), showing: 0, attempts: [] });
              setRepeats({ count: repeats.count + 1, under: tableRules });
            }}
          />
        )}
      </Bookmarked>
    </div>
  );
}

export const Drill = island(UnderTableRules);
