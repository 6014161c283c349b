import type { JSX, ReactNode } from 'react';
import { isOwnLine } from '#browser/own-cards.ts';
import { allowsJokers } from '#engine/card/hands.ts';
import type { Match, Slot } from '#engine/card/matcher.ts';
import { tileName } from '#engine/tiles.ts';
import { href } from '#links/paths.ts';
import { Tile } from './Tile.tsx';

const named = (slots: Slot[]): string =>
  slots.map(({ tile, needsJoker }) => tileName(needsJoker ? 'J' : tile)).join(', ') || 'nothing';

export function distanceWords({ distance, hasNearer }: Match & { hasNearer?: boolean }): string {
  if (distance === Infinity) return 'out of reach';
  return distance === 0 ? 'complete' : `${distance}\u00a0to\u00a0go${hasNearer ? ' this way' : ''}`;
}

/** A line of the card as tiles: those she holds are solid, and those she needs are faded and dashed. */
export function MatchTiles({ match: { slots, used } }: { match: Match }): JSX.Element {
  const missing = slots.flat().filter(({ filledBy }) => !filledBy);
  return (
    <span
      className="tiles compact"
      role="img"
      aria-label={`You hold ${used.map(tileName).join(', ')}. You need ${named(missing)}.`}
    >
      {slots.map((group, at) => (
        <span key={at}>
          {group.map(({ tile, filledBy, needsJoker }, place) => (
            <Tile
              key={place}
              tile={filledBy === 'joker' || needsJoker ? 'J' : tile}
              className={filledBy ? '' : 'ghost'}
              silent
            />
          ))}
        </span>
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
        {line.concealed &&
          distance > 0 &&
          slots.length > 0 &&
          `. Hard to finish: ${
            slots.some((group) =>
              allowsJokers(
                line,
                group.map(({ tile }) => tile),
              ),
            )
              ? 'it stays concealed'
              : 'no jokers, and it stays concealed'
          }.`}
      </figcaption>
    </figure>
  );
}
