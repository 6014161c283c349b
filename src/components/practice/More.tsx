import { useState, type JSX, type SubmitEvent } from 'react';
import { freshCode } from '../../browser/fresh-code.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Variant } from '../../engine/variant-names.ts';
import { codeFault, linkToSeating, typedCode, type Seating } from '../../storage/game-link.ts';
import { href, shareUrl } from '../../browser/links.ts';
import { gameId } from '../../storage/records.ts';
import { SETTINGS } from '../../teaching/settings.ts';
import { SEAT_NAMES, SEATS } from '../../engine/seats.ts';
import type { BlindRule } from '../../engine/table-rules.ts';
import { CardChoice } from '../card/CardChoice.tsx';
import { PaceSettings } from '../play/PaceSettings.tsx';
import { PlayerSettings } from '../play/PlayerSettings.tsx';
import { Check, Options } from '../ui/Options.tsx';
import { ShareFold } from '../ui/Share.tsx';
import { AsPlayed } from './AsPlayed.tsx';
import { Sheet } from './Sheet.tsx';
import { UnfinishedGames } from './UnfinishedGames.tsx';

interface MoreProps {
  seating: Seating;
  onChange: (seating: Seating) => void;
  onDeal: (code: string) => void;
  onRestart: () => void;
  onCard: (isOwn: boolean) => void;
  onGame: (variant: Variant) => void;
  onOpen: (seating: Seating) => void;
  onClose: () => void;
}

const GAMES = [
  { value: 'modern', label: 'Modern, with a card' },
  { value: 'classic', label: 'Classic' },
] as const;

function CodeForm({ deal, onDeal }: { deal: string; onDeal: (code: string) => void }): JSX.Element {
  const [fault, setFault] = useState<string | null>(null);
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('deal'));
    // A link's own code, left as it is, must keep its tiles.
    const code = typed === deal ? deal : typedCode(typed);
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

export function More({
  seating,
  onChange,
  onDeal,
  onRestart,
  onCard,
  onGame,
  onOpen,
  onClose,
}: MoreProps): JSX.Element {
  const { setup, test } = seating;
  const { variant, deal, seat, tableRules } = setup;
  const changeSetup = (change: Partial<Setup>): void => onChange({ setup: { ...setup, ...change }, test });
  return (
    <Sheet title="Your table" onClose={onClose}>
      <div className="row fill">
        <button className="button" onClick={() => onDeal(freshCode())}>
          New deal
        </button>
        <button className="button" onClick={onRestart}>
          Start this deal over
        </button>
      </div>
      <AsPlayed id={gameId(setup)} onRestored={onClose} />
      <div className="side-by-side deal-settings">
        <div className="stack">
          <Options legend="Game" value={variant} options={GAMES} onChange={onGame} />
          {variant === 'modern' && <PlayerSettings />}
          <PaceSettings />
          <Check
            label="Test me: hide the prompts and arrows"
            checked={test}
            onChange={(value) => onChange({ setup, test: value })}
          />
        </div>
        <div className="stack">
          {variant === 'modern' && (
            <CardChoice legend="Everyone plays from" isOwn={setup.isOwnCard === true} onChange={onCard} />
          )}
          <Options
            legend="Your seat"
            value={seat}
            options={SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }))}
            onChange={(value) => changeSetup({ seat: value })}
          />
          <Options
            legend="In this deal, a blind pass uses"
            value={tableRules.blind}
            options={SETTINGS.blind.options}
            onChange={(value) => changeSetup({ tableRules: { ...tableRules, blind: value as BlindRule } })}
          />
          {variant === 'modern' && (
            <a href={href('/practice/puzzles/')}>Short of time? Try a puzzle: what would you pass?</a>
          )}
          <UnfinishedGames currentId={gameId(setup)} onOpen={onOpen} />
          <h3>For a class</h3>
          <CodeForm key={deal} deal={deal} onDeal={onDeal} />
          <ShareFold
            summary="Share this deal"
            what="this deal"
            url={shareUrl('/practice/', linkToSeating(seating))}
          />
        </div>
      </div>
    </Sheet>
  );
}
