import type { JSX, ReactNode } from 'react';
import './table-frame.css';

export interface TableFrameProps {
  table: ReactNode;
  /** The hand that the learner is building. */
  aim?: ReactNode;
  words: ReactNode;
  rack: ReactNode;
  buttons: ReactNode;
  tools?: ReactNode;
  /** Stands beside the table on a wide screen. */
  card?: ReactNode;
  /** Names what the learner is doing. */
  step?: string;
  isBusy?: boolean;
}

/** One screen that never scrolls. The rack and the buttons keep their places, and the table takes what room is left. */
export function TableFrame({ step, isBusy, ...parts }: TableFrameProps): JSX.Element {
  return (
    <div className="table-frame" data-frame data-step={step} data-busy={isBusy || undefined}>
      {parts.table}
      {parts.aim}
      {parts.words}
      {parts.rack}
      <div className="frame-foot">
        {parts.buttons}
        {parts.tools && <div className="tools">{parts.tools}</div>}
      </div>
      {parts.card}
    </div>
  );
}
