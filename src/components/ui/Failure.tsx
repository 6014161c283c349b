import type { JSX, ReactNode } from 'react';
import { href } from '../../browser/links.ts';

interface FailureProps {
  children: ReactNode;
  /** Left out where only a reload can help. */
  onRetry?: () => void;
  /** Given where what she saved may be the cause. */
  onStartOver?: () => void;
}

/** What went wrong, and a way on. The page's head answers `data-reload`, so that works with no script loaded. */
export function Failure({ children, onRetry, onStartOver }: FailureProps): JSX.Element {
  return (
    <div className="callout wrong stack failure" role="alert">
      <p>{children}</p>
      <div className="row fill">
        <button className="button primary" data-reload={onRetry ? undefined : ''} onClick={onRetry}>
          Try again
        </button>
        {onStartOver && (
          <button className="button" onClick={onStartOver}>
            Start this one over
          </button>
        )}
      </div>
      <p className="small">
        If it keeps happening,{' '}
        {onRetry && (
          <>
            <a href="">reload this page</a> or{' '}
          </>
        )}
        go to <a href={href('/')}>the home page</a>.
      </p>
    </div>
  );
}

export const NotLoaded = ({ what, onRetry }: { what: string; onRetry?: () => void }): JSX.Element => (
  <Failure onRetry={onRetry}>{what} did not load. Check your connection.</Failure>
);
