import { useState, type JSX, type SubmitEvent } from 'react';
import { codeFault } from '../../storage/game-link.ts';
import { shareUrl } from '../../browser/links.ts';
import { SETTINGS } from '../../teaching/settings.ts';
import { tidyCode } from '../../engine/random.ts';
import { SEAT_NAMES, SEATS } from '../../engine/seats.ts';
import type { BlindRule } from '../../engine/table-rules.ts';
import { Check, Options } from '../ui/Options.tsx';
import { ShareFold } from '../ui/Share.tsx';
import type { Choice } from './PracticeGame.tsx';

interface DealSettingsProps {
  setup: Choice;
  onChange: (change: Partial<Choice>) => void;
  onRestart: () => void;
}

function CodeForm({ deal, onDeal }: { deal: string; onDeal: (code: string) => void }): JSX.Element {
  const [fault, setFault] = useState<string | null>(null);
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const code = tidyCode(String(new FormData(event.currentTarget).get('deal')));
    const found = code ? codeFault(code) : 'Type any word or two, such as tuesday-3.';
    setFault(found);
    if (!found) onDeal(code);
  }
  return (
    <form className="stack" onSubmit={submit}>
      <div className="fields">
        <label className="field">
          <span>Deal code</span>
          <input
            className="input"
            name="deal"
            defaultValue={deal}
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
          />
        </label>
        <button className="button">Deal this code</button>
      </div>
      <p className="small quiet">
        Any short text works. Everyone who uses the same code gets the same tiles.
      </p>
      {fault && (
        <p className="callout wrong" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

export function DealSettings({ setup, onChange, onRestart }: DealSettingsProps): JSX.Element {
  const { deal, seat, blind, test } = setup;
  return (
    <section className="card side-by-side deal-settings">
      <div className="stack">
        <h2>How you play</h2>
        <Check
          label="Test me: hide the prompts and arrows"
          checked={test}
          onChange={(value) => onChange({ test: value })}
        />
        <Options
          legend="Your seat"
          value={seat}
          options={SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }))}
          onChange={(value) => onChange({ seat: value })}
        />
        <Options
          legend="In this deal, a blind pass uses"
          value={blind}
          options={SETTINGS.blind.options}
          onChange={(value) => onChange({ blind: value as BlindRule })}
        />
        <button className="button" onClick={onRestart}>
          Start this deal over
        </button>
      </div>
      <div className="stack">
        <h2>For a class</h2>
        <CodeForm key={deal} deal={deal} onDeal={(code) => onChange({ deal: code })} />
        <ShareFold
          summary="Share this deal"
          what="this deal"
          url={shareUrl('/practice/', { deal, seat, blind, ...(test && { test: 'yes' }) })}
        />
      </div>
    </section>
  );
}
