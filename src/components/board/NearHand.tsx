import type { JSX, ReactNode } from 'react';
import { isOwnLine } from '#browser/own-cards.ts';
import { allowsJokers } from '#engine/card/hands.ts';
import type { Match, Slot } from '#engine/card/matcher.ts';
import { tileName } from '#engine/tiles.ts';
import { href } from '#links/paths.ts';
import { Tile } from './Tile.tsx';

/** The names of the tiles that a line still needs. */
export const missingFrom = (slots: Slot[][]): string =>
  slots
    .flat()
    .flatMap(({ tile, filledBy, needsJoker }) => (filledBy ? [] : tileName(needsJoker ? 'J' : tile)))
    .join(', ');

/** One group of a line. The tiles that are held are solid, and those that are needed are faded and dashed. */
export const SlotTiles = ({ slots }: { slots: Slot[] }): JSX.Element => (
  <span>
    {slots.map(({ tile, filledBy, needsJoker }, place) => (
      <Tile
        key={place}
        tile={filledBy === 'joker' || needsJoker ? 'J' : tile}
        className={filledBy ? '' : 'ghost'}
        silent
      />
    ))}
  </span>
);

export function distanceWords({ distance, hasNearer }: Match & { hasNearer?: boolean }): string {
  if (distance === Infinity) return 'out of reach';
  return distance === 0 ? 'complete' : `${distance}\u00a0to\u00a0go${hasNearer ? ' this way' : ''}`;
}

export function MatchTiles({ match: { slots, used } }: { match: Match }): JSX.Element {
  const name = `You hold ${used.map(tileName).join(', ')}. You need ${missingFrom(slots) || 'nothing'}.`;
  return (
    <span className="tiles compact" role="img" aria-label={name}>
      {slots.map((group, at) => (
        <SlotTiles key={at} slots={group} />
      ))}
    </span>
  );
}

interface NearHandProps {
  match: Match;
  /** What it still needs, in words. */
  needs?: string;
  /** Its name is no link, for where a tap must not leave the page. */
  isPlain?: boolean;
  children?: ReactNode;
}

export function NearHand({ match, needs, isPlain, children }: NearHandProps): JSX.Element {
  const { line, distance, slots } = match;
  const isHard = line.concealed && distance > 0 && slots.length > 0;
  const takesJokers = slots
    .map((group) => group.map(({ tile }) => tile))
    .some((group) => allowsJokers(line, group));
  return (
    <figure className="felt">
      {slots.length > 0 && <MatchTiles match={match} />}
      {children}
      <figcaption>
        {line.section && <b>{line.section}: </b>}
        {isPlain || isOwnLine(line) ? (
          line.name
        ) : (
          <a href={href(`/practice/card/#${line.id}`)}>{line.name}</a>
        )}
        , {distanceWords(match)}
        {needs && `. Needs ${needs}`}
        {isHard &&
          `. Hard to finish: ${takesJokers ? 'it stays concealed' : 'no jokers, and it stays concealed'}.`}
      </figcaption>
    </figure>
  );
}
