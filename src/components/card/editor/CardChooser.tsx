import { useState, type JSX } from 'react';
import { save } from '#browser/store.ts';
import { counted } from '#components/saved/contents.ts';
import { Select } from '#components/ui/Options.tsx';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { useSaved } from '#components/ui/use-saved.ts';
import { LIMITS } from '#engine/card/typed/card.ts';
import { cardName } from '#storage/cards.ts';
import { MOST_KEPT } from '#storage/limits.ts';
import type { Stored } from '#storage/record-store.ts';
import { ONLY } from '#storage/records.ts';
import { deleteCard, freeName, restoreCard, saveCard } from './saving.ts';

function DeletedCards(): JSX.Element {
  const saved = useSaved();
  // An import may have brought one back.
  const present = saved.all('card').map(({ value }) => JSON.stringify(value));
  const deleted = saved.all('deleted-card').filter(({ value }) => !present.includes(JSON.stringify(value)));
  return (
    <div className="stack" role="status">
      {deleted.map((card) => (
        <p className="callout row" key={card.id}>
          “{cardName(card.value.name)}”, with {counted(card.value.lines.length, 'line')}, is deleted.
          <button className="button minor" onClick={() => restoreCard(card)}>
            Bring the card back
          </button>
        </p>
      ))}
      {deleted.length > 0 && (
        <p className="small quiet">The last {MOST_KEPT['deleted-card']} cards that you delete wait here.</p>
      )}
    </div>
  );
}

export function CardChooser({
  cards,
  card,
}: {
  cards: Stored<'card'>[];
  card?: Stored<'card'>;
}): JSX.Element {
  const [doomedId, setDoomedId] = useState<string>();
  const isAsking = card !== undefined && card.id === doomedId;
  const buttons = useFocusOnChange<HTMLDivElement>(isAsking);
  const lines = card?.value.lines ?? [];

  return (
    <section className="stack">
      <h2>Your cards</h2>
      <div className="fields">
        {cards.length > 1 && card && (
          <Select
            legend="Card in use"
            value={card.id}
            options={cards
              .map(({ id, value }) => ({ value: id, label: cardName(value.name) }))
              .sort((a, b) => a.label.localeCompare(b.label))}
            onChange={(id) => save('chosen-card', ONLY, { id })}
          />
        )}
        <label className="field">
          <span>This card’s name</span>
          <input
            className="input"
            value={card?.value.name ?? ''}
            maxLength={LIMITS.name}
            placeholder="My card"
            onChange={(event) => saveCard(card?.id, { name: event.target.value, lines })}
          />
        </label>
      </div>
      <div className="stack" tabIndex={-1} ref={buttons}>
        {isAsking ? (
          <>
            <p className="callout wrong" role="alert">
              Delete “{cardName(card.value.name)}”, with its {counted(lines.length, 'line')}?
            </p>
            <div className="row fill">
              <button className="button primary" onClick={() => setDoomedId(undefined)}>
                Keep it
              </button>
              <button
                className="button danger"
                onClick={() => {
                  setDoomedId(undefined);
                  deleteCard(card);
                }}
              >
                Yes, delete it
              </button>
            </div>
          </>
        ) : (
          <div className="row fill">
            <button
              className="button minor"
              disabled={lines.length === 0}
              onClick={() => saveCard(undefined, { name: freeName('My card'), lines: [] })}
            >
              Start another card
            </button>
            <button className="button minor danger" disabled={!card} onClick={() => setDoomedId(card?.id)}>
              Delete this card
            </button>
          </div>
        )}
      </div>
      <DeletedCards />
      <p className="small quiet">
        Your cards stay on this device and in files that you export. No link ever carries them.
      </p>
    </section>
  );
}
