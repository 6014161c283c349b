import { Fragment, type JSX, type ReactNode } from 'react';
import { exampleOf } from '#engine/card/example.ts';
import { allowsJokers, type Hand } from '#engine/card/hands.ts';
import type { Line } from '#engine/card/notation.ts';
import { Printed } from './Printed.tsx';
import { Tiles } from './Tile.tsx';
import './line-parts.css';

/** A line as it stands on a paper card. `children` is its note. */
export function PaperLine({ line, children }: { line: Line; children: ReactNode }): JSX.Element {
  return (
    <span className="paper-line">
      <span className="versions row">
        {line.versions.map((groups, at) => (
          <Fragment key={at}>
            {at > 0 && <i>or</i>}
            <Printed groups={groups} />
          </Fragment>
        ))}
      </span>
      <b className="value">
        <abbr title={line.concealed ? 'Concealed' : 'May be exposed'}>{line.concealed ? 'C' : 'X'}</abbr>{' '}
        {line.value}
      </b>
      <span className="note">{children}</span>
    </span>
  );
}

/** One of a line's hands in tiles, with where jokers may stand. */
export function ExampleHand({ line, hand }: { line: Line; hand: Hand }): JSX.Element {
  return (
    <div className="felt example-hand wrapping">
      {exampleOf(hand).map((group, at) => {
        const isWild = allowsJokers(line, hand[at] ?? []);
        return (
          <figure key={at}>
            <Tiles groups={[group]} compact />
            <figcaption className={isWild ? 'wild' : undefined}>
              {isWild ? 'Jokers OK' : 'No joker'}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
