import { memo, type JSX } from 'react';
import { isOwnLine } from '#browser/own-cards.ts';
import { PaperLine } from '#components/board/LineParts.tsx';
import { NearHand } from '#components/board/NearHand.tsx';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { MinorButton } from '#components/ui/Button.tsx';
import type { CardLine } from '#engine/card/card.ts';
import type { Match } from '#engine/card/matcher.ts';
import { ITEM_NAMES, SCORINGS, type Award, type ItemId } from '#engine/classic/scorings.ts';
import { goneFor } from '#engine/play/board.ts';
import { holdingOf } from '#engine/play/holding.ts';
import { href } from '#links/paths.ts';
import { BEST_HANDS, bestHandsLedBy, pinnedMatch } from '#players/best-hands.ts';
import { nearestHands } from '#players/nearest.ts';
import { classicProgressWords } from '#teaching/coach/play-advice.ts';
import { needsOf } from '#teaching/coach/rack-verdict.ts';
import { lineNote } from '#teaching/narration/card-words.ts';
import type { AimProps } from './Aim.tsx';
import './card-panel.css';

type CardPanelProps = AimProps & { onPin: (id?: string) => void };

function worthOf(award: Award): string {
  if ('times' in award) return `×${award.times}`;
  if ('limit' in award) return `${SCORINGS.classic.limit}`;
  return `+${award.points}${(award.concealed ?? award.points) === award.points ? '' : `, or ${award.concealed} concealed`}`;
}

function ClassicPanel({ view, hints }: CardPanelProps): JSX.Element {
  const awards = Object.entries(SCORINGS.classic.awards) as [ItemId, Award][];
  return (
    <div className="stack">
      <p>Classic has no card. {hints && <b>{classicProgressWords(view)}</b>}</p>
      <RuleNote id="classic-win" form="statement" />
      <table className="itemized small">
        <caption className="quiet">† This site’s choice, where published accounts are silent.</caption>
        <tbody>
          {awards.map(([id, award]) => (
            <tr key={id}>
              <th scope="row">
                {ITEM_NAMES[id]}
                {award.siteChoice && ' †'}
              </th>
              <td>{worthOf(award)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Drawn once: only the count beside it changes during play. */
const Printing = memo(function Printing({ line }: { line: CardLine }): JSX.Element {
  return (
    <PaperLine line={line}>
      {isOwnLine(line) ? '' : `${line.name}: `}
      {lineNote(line)}
    </PaperLine>
  );
});

function ModernPanel({ view, lead, pinned, onPin, hints }: CardPanelProps): JSX.Element {
  const { card } = view;
  const ranked = nearestHands(holdingOf(view), card.length, goneFor(view));
  const best: Match[] = hints ? bestHandsLedBy(view, BEST_HANDS, lead) : [];
  const chosen = pinnedMatch(view, pinned);
  const isChosenShown = best.some(({ line }) => line === chosen?.line);
  const shown: Match[] = chosen && !isChosenShown ? [chosen, ...best] : best;
  const toggle = ({ id }: CardLine): void => onPin(id === pinned ? undefined : id);
  const needsJoker = (match: Match): boolean => match.slots.flat().some((slot) => slot.needsJoker);

  return (
    <div className="stack card-panel">
      {shown.length > 0 && (
        <section className="stack near-hands" aria-label="Your best hands">
          <p className="small">
            <b>Your best hands,</b> likeliest first. Pale, dashed tiles are the ones you still need.
          </p>
          {shown.map((match, place) => (
            <NearHand
              key={place}
              match={match}
              needs={needsJoker(match) ? needsOf(match) : undefined}
              isPlain
            >
              <MinorButton aria-pressed={match.line.id === pinned} onClick={() => toggle(match.line)}>
                Pin<span className="unseen"> {match.line.name}</span>
              </MinorButton>
            </NearHand>
          ))}
        </section>
      )}
      <p className="small">
        <b>The whole card.</b> Tap a line to pin it over your rack. X may be exposed, and C stays concealed.{' '}
        <a href={href(card.some(isOwnLine) ? '/my-card/?show=lines' : '/practice/card/')}>
          See the card on its own page
        </a>
      </p>
      <div className="paper-card">
        {[...new Set(card.map(({ section }) => section))].map((name) => (
          <section key={name}>
            {name && <h3>{name}</h3>}
            {card
              .filter(({ section }) => section === name)
              .map((line) => {
                const match = ranked.find((each) => each.line === line);
                return (
                  <button
                    key={line.id}
                    className="pinnable"
                    aria-pressed={line.id === pinned}
                    data-in-a-row
                    onClick={() => toggle(line)}
                  >
                    <Printing line={line} />
                    <small className={best.some((each) => each.line === line) ? 'near' : undefined}>
                      {line.id === pinned && 'Pinned. '}
                      {hints && (match ? `${match.distance} to go` : 'Out of reach')}
                    </small>
                  </button>
                );
              })}
          </section>
        ))}
      </div>
    </div>
  );
}

/** The card, or in Classic the scoring, without leaving the table. It is slow to draw, and `onPin` always does the same. */
export const CardPanel = memo(
  (props: CardPanelProps) =>
    props.view.variant === 'classic' ? <ClassicPanel {...props} /> : <ModernPanel {...props} />,
  (one, other) => (['view', 'hints', 'pinned', 'lead'] as const).every((key) => one[key] === other[key]),
);
