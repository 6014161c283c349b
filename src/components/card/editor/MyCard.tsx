import { dequal } from 'dequal';
import type { JSX } from 'react';
import { save } from '#browser/store.ts';
import { island } from '#components/shared/site/island.tsx';
import { useScrollTo } from '#components/ui/use-attention.ts';
import { useSaved } from '#components/ui/use-saved.ts';
import type { OwnLine } from '#engine/card/typed/card.ts';
import { readQuery } from '#links/history.ts';
import { href } from '#links/paths.ts';
import { cardInUse } from '#storage/cards.ts';
import { cardName } from '#storage/record-names.ts';
import { ONLY } from '#storage/records.ts';
import { counted } from '#teaching/narration/words.ts';
import { CardChooser } from './CardChooser.tsx';
import { Corrections, DamagedCards } from './CardNotices.tsx';
import { BLANK_DRAFT, draftOf, type Draft } from './draft.ts';
import { LineEditor } from './LineEditor.tsx';
import { LineList } from './LineList.tsx';
import { ManyLines } from './ManyLines.tsx';
import { saveCard } from './saving.ts';
import '../card.css';

const NO_LINES: OwnLine[] = [];
const saveDrafts = (drafts: Draft[]): void => save('line-drafts', ONLY, { drafts });

function Cards(): JSX.Element {
  const saved = useSaved();
  const card = cardInUse(saved);
  const lines = card?.value.lines ?? NO_LINES;
  const [draft = BLANK_DRAFT, ...waiting] = saved.get('line-drafts', ONLY)?.value.drafts ?? [];
  const list = useScrollTo<HTMLElement>(readQuery().get('show') === 'lines');
  const onLines = (next: OwnLine[]): void =>
    saveCard(card?.id, { name: card?.value.name ?? '', lines: next });

  /** What she had begun waits, unless it is a saved line that she opened and has not changed. */
  function edit(line: OwnLine): void {
    const isUntouched = (each: Draft): boolean =>
      lines.some((own) => own.line === each.replaces && dequal(draftOf(own), each));
    const begun = [draft, ...waiting].filter((each) => !isUntouched(each));
    const resumed = begun.find(({ replaces }) => replaces === line.line) ?? draftOf(line);
    saveDrafts([resumed, ...begun.filter((each) => each !== resumed)]);
  }

  return (
    <div className="stack">
      <p className="small quiet">Copy lines from the card you own.</p>
      <DamagedCards />
      <Corrections lines={lines} onLines={onLines} />
      <div className="two-sides">
        <LineEditor
          lines={lines}
          draft={draft}
          onDraft={(next) => saveDrafts([next, ...waiting])}
          onDone={() =>
            saveDrafts(waiting.length > 0 ? waiting : [{ ...BLANK_DRAFT, section: draft.section }])
          }
          onLines={onLines}
        />
        <div className="stack loose">
          <section className="stack" ref={list}>
            <h2>
              {cardName(card?.value.name)}: {counted(lines.length, 'line')}
            </h2>
            {lines.length > 0 && (
              <p className="row fill">
                <a className="button" href={href('/practice/?card=mine')}>
                  Practice with it
                </a>
                <a className="button" href={href('/rack/?card=mine')}>
                  Check my rack
                </a>
              </p>
            )}
            <LineList key={card?.id} lines={lines} cardId={card?.id} onEdit={edit} onLines={onLines} />
          </section>
          <ManyLines card={card} />
          <CardChooser cards={saved.all('card')} card={card} />
        </div>
      </div>
    </div>
  );
}

export const MyCard = island(
  Cards,
  'Copy lines from the card you own, to practice with them. They stay on your device.',
);
