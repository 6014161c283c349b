import type { JSX } from 'react';
import { MoveShown } from '#components/shared/advice/AdviceParts.tsx';
import { GRADE_NAMES, type Grade } from '#teaching/coach/grades.ts';
import type { OwnPass } from '#teaching/coach/recap.ts';
import type { Review } from '#teaching/coach/review.ts';

const GradeLabel = ({ grade }: { grade?: Grade }): JSX.Element | undefined =>
  grade && <small data-good={grade === 'same' || grade === 'as-good'}>{GRADE_NAMES[grade]}</small>;

export function Passes({ passes, coached }: { passes: OwnPass[]; coached?: Review['passes'] }): JSX.Element {
  return (
    <table className="passes">
      <caption>Your passes beside the coach’s. The coach’s are advice, not the only good answer.</caption>
      <thead>
        <tr>
          <th scope="col">Pass</th>
          <th scope="col">You</th>
          <th scope="col">Coach</th>
        </tr>
      </thead>
      <tbody>
        {passes.map(({ view, move, turn, isTakenBack }) => (
          <tr key={turn}>
            <th scope="row">
              {view.pass.name}
              <GradeLabel grade={coached?.[turn]?.grade} />
            </th>
            {isTakenBack ? (
              <td colSpan={2}>Taken back, because the Charleston was stopped.</td>
            ) : (
              [move, coached?.[turn]?.move].map((each, at) => (
                <td key={at}>
                  {each ? <MoveShown move={each} view={view} /> : coached && 'Would have looked first'}
                </td>
              ))
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
