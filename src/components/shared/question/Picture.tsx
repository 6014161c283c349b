import type { JSX } from 'react';
import type { ChoiceState } from '#components/board/Choosable.tsx';
import { Printed } from '#components/board/Printed.tsx';
import { Table } from '#components/board/Table.tsx';
import { Tiles } from '#components/board/Tile.tsx';
import type { Scene } from '#teaching/narration/scenes.ts';
import type { Question } from '#teaching/questions/question.ts';
import './question.css';

interface PictureProps {
  question: Question;
  /** The table to show, where that is no longer the one that the question came with. */
  scene?: Scene;
  choices?: ChoiceState[];
}

/** All that a question shows, in a quiz, on a projector or on paper. */
export function Picture({ question, scene = question.scene, choices }: PictureProps): JSX.Element {
  const { printed, exhibits = [] } = question;
  const count = exhibits.flatMap(({ groups }) => groups.flat()).length;
  return (
    <>
      {printed && (
        <p className="printed-panel">
          <Printed groups={printed} />
        </p>
      )}
      {scene && <Table scene={scene} choices={choices} />}
      {count > 0 && (
        <div className={`felt exhibits wrapping ${count <= 3 && exhibits.length === 1 ? 'single' : ''}`}>
          {exhibits.map(({ caption, groups }) => (
            <figure key={caption}>
              <Tiles groups={groups} compact={count > 9} />
              <figcaption>{caption}</figcaption>
            </figure>
          ))}
        </div>
      )}
    </>
  );
}
