import type { JSX } from 'react';
import { capitalized } from '../../teaching/words.ts';
import type { Scored } from './form.ts';
import { meldText } from '../../engine/classic/hand.ts';
import type { Group } from '../../engine/classic/melds.ts';
import type { Score, ScoreItem } from '../../engine/classic/score.ts';
import { ITEM_NAMES, type Scoring } from '../../engine/classic/scorings.ts';
import { tileName } from '../../engine/tiles.ts';
import { Tiles } from '../table/Tile.tsx';
import { RuleNote } from '../ui/RuleNote.tsx';
import { Payments, type LosersScores } from './Payments.tsx';

export function headline({ verdict, scoring }: Scored): [big: string, rest: string] {
  const no = 'Not a win.';
  switch (verdict.result) {
    case 'win':
      return [`${verdict.score.total} points.`, `A winning hand, by the ${scoring.name} table.`];
    case 'under-minimum':
      return [no, `It scores ${verdict.score.total}, which is under the minimum of ${scoring.minimum}.`];
    case 'one-short':
      return [
        'One tile short.',
        verdict.completing.length > 0
          ? `${new Intl.ListFormat('en-US', { type: 'disjunction' }).format(verdict.completing.map(tileName))} would complete it.`
          : 'No single tile would complete it.',
      ];
    case 'wrong-count':
      return [
        no,
        `Wrong count: it has ${verdict.has} ${verdict.has === 1 ? 'tile' : 'tiles'} and needs ${verdict.needs}, not counting flowers.${verdict.has > verdict.needs ? ' If some are a kong, mark it.' : ''}`,
      ];
    case 'bad-meld':
      return [no, `${meldText(verdict.meld)} is not a legal meld.`];
    case 'not-in-set':
      return [no, `The 1920s table has no ${tileName(verdict.tile)}.`];
    case 'too-many-melds':
      return [no, 'It has more than four melds.'];
    case 'joker-in-pair':
      return [no, 'It would need a joker in the pair.'];
    case 'all-joker-meld':
      return [no, 'It would need a meld of only jokers.'];
    case 'joker-claimed':
      return [no, 'The winning tile cannot be a discarded joker.'];
    case 'no-shape':
      return [no, 'The tiles do not make four melds and a pair.'];
  }
}

function groupCaption({ kind, exposed, tiles, faces }: Group): string {
  const standIns = [...new Set(faces.filter((_, at) => tiles[at] === 'J'))].map(tileName);
  return `${capitalized(kind)}${exposed && kind !== 'pair' ? ', exposed' : ''}${standIns.length > 0 ? `. Joker as ${standIns.join(' and ')}` : ''}`;
}

function itemName({ id, group, bonus }: ScoreItem): string {
  if (bonus) return `${ITEM_NAMES[id]}: ${tileName(bonus)}`;
  if (!group) return ITEM_NAMES[id];
  const face = tileName(group.faces[0]!);
  if (id === 'honorSet' || id === 'honorPair') return `${ITEM_NAMES[id]}: ${face}`;
  return `${group.exposed ? 'Exposed' : 'Concealed'} ${group.kind} of ${face}`;
}

function Itemized({
  score: { items, points, multiplier, total },
  scoring,
}: {
  score: Score;
  scoring: Scoring;
}): JSX.Element {
  const row = (name: string, worth: string | number, key: string | number = name): JSX.Element => (
    <tr key={key}>
      <th scope="row">{name}</th>
      <td>{worth}</td>
    </tr>
  );
  const isOurs = ({ id }: ScoreItem): boolean => scoring.awards[id]?.siteChoice === true;
  const named = (item: ScoreItem): string => itemName(item) + (isOurs(item) ? ' †' : '');
  const limited = total < points * multiplier;
  const later = items.filter((item) => !item.points);
  return (
    <table className="itemized" aria-label="The score, item by item">
      {(limited || items.some(isOurs)) && (
        <caption className="small quiet">† This site’s choice, where published accounts are silent.</caption>
      )}
      <tbody>
        {items.filter((item) => item.points).map((item, at) => row(named(item), `+${item.points}`, at))}
      </tbody>
      {later.length > 0 && (
        <tbody>
          {row('Points so far', points)}
          {later.map((item, at) => row(named(item), item.limit ? 'Limit' : `×${item.times}`, at))}
        </tbody>
      )}
      <tfoot>{row(limited ? 'Total, held to the limit †' : 'Total', total)}</tfoot>
    </table>
  );
}

export function ScoreSheet({ scored, ...losers }: { scored: Scored } & LosersScores): JSX.Element {
  const { verdict, scoring } = scored;
  return (
    <>
      {verdict.result === 'one-short' && verdict.completing.length > 0 && (
        <figure className="felt">
          <Tiles groups={verdict.completing.map((tile) => [tile])} />
          <figcaption>
            Any one of these makes four melds and a pair.
            {verdict.completing.includes('J') && ' A joker must be drawn, not claimed.'}
            {scoring.minimum > 0 && ` The hand must still score ${scoring.minimum}.`}
          </figcaption>
        </figure>
      )}
      {'rule' in verdict && (
        <div className="small">
          <RuleNote id={verdict.rule} />
        </div>
      )}
      {'score' in verdict && (
        <>
          <h3>How the tiles group best</h3>
          <div className="felt reading">
            {verdict.score.reading.map((group, at) => (
              <figure key={at}>
                <Tiles groups={[group.tiles]} />
                <figcaption>{groupCaption(group)}</figcaption>
              </figure>
            ))}
          </div>
          <Itemized score={verdict.score} scoring={scoring} />
        </>
      )}
      {verdict.result === 'win' && <Payments scored={scored} total={verdict.score.total} {...losers} />}
    </>
  );
}
