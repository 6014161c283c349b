import type { JSX, ReactNode } from 'react';
import { Printed } from '#components/board/Printed.tsx';
import { Tiles } from '#components/board/Tile.tsx';
import type { Exhibit, Question } from '#teaching/questions/question.ts';

function Exhibits({ exhibits }: { exhibits: Exhibit[] }): JSX.Element {
  const count = exhibits.flatMap(({ groups }) => groups.flat()).length;
  return (
    <div className={`felt exhibits ${count <= 3 && exhibits.length === 1 ? 'single' : ''}`}>
      {exhibits.map(({ caption, groups }) => (
        <figure key={caption}>
          <Tiles groups={groups} compact={count > 9} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

/** All that a question shows. `children` is its table, if it has one. */
export function Picture({
  question: { printed, exhibits },
  children,
}: {
  question: Question;
  children: ReactNode;
}): JSX.Element {
  return (
    <>
      {printed && (
        <p className="printed-panel">
          <Printed groups={printed} />
        </p>
      )}
      {children}
      {exhibits && <Exhibits exhibits={exhibits} />}
    </>
  );
}
