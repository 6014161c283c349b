import { memo, type JSX } from 'react';
import { ExampleHand } from '#components/board/LineParts.tsx';
import { handsOf } from '#engine/card/hands.ts';
import { parseLine } from '#engine/card/notation.ts';
import { lineNote } from '#teaching/narration/card-words.ts';

/** What we made of a line. The first and last hands differ most, and so show best what may change. */
export const Examples = memo(function Examples({ written }: { written: string }): JSX.Element {
  const line = parseLine(written);
  const hands = handsOf(line);
  const shown = [...new Set([hands[0], hands.at(-1)])].filter((hand) => hand !== undefined);
  return (
    <div className="stack">
      <p className="small">
        We read this as: {lineNote(line)}.{' '}
        {hands.length === 1
          ? 'It allows this one hand.'
          : `It allows ${hands.length} different hands, such as these.`}
      </p>
      {shown.map((hand, at) => (
        <ExampleHand key={at} line={line} hand={hand} />
      ))}
    </div>
  );
});
