import type { JSX } from 'react';
import { href } from '../../browser/links.ts';
import type { Match, Slot } from '../../engine/card/matcher.ts';
import { takesJokers } from '../../engine/jokers.ts';
import { tileName } from '../../engine/tiles.ts';
import { Tile } from '../table/Tile.tsx';

const named = (slots: Slot[]): string => slots.map(({ tile }) => tileName(tile)).join(', ') || 'nothing';

/** A line of the card as tiles: those she holds are solid, and those she needs are faded and dashed. */
export function NearHand({ match: { line, distance, slots, used } }: { match: Match }): JSX.Element {
  const missing = slots.flat().filter(({ filledBy }) => !filledBy);
  return (
    <figure className="felt">
      <span
        className="tiles compact"
        role="img"
        aria-label={`You hold ${used.map(tileName).join(', ')}. You need ${named(missing)}.`}
      >
        {slots.map((group, at) => (
          <span key={at}>
            {group.map(({ tile, filledBy }, place) => (
              <Tile
                key={place}
                tile={filledBy === 'joker' ? 'J' : tile}
                className={filledBy ? '' : 'ghost'}
                silent
              />
            ))}
          </span>
        ))}
      </span>
      <figcaption>
        <a href={href(`/practice/card/#${line.id}`)}>
          <b>{line.name}</b>
        </a>{' '}
        ({line.section}): {distance === 0 ? 'complete' : `${distance}\u00a0to\u00a0go`}
        {line.concealed &&
          `. Hard to finish: ${slots.some((group) => takesJokers(group.map(({ tile }) => tile))) ? 'it stays concealed' : 'no jokers, and it stays concealed'}.`}
      </figcaption>
    </figure>
  );
}
