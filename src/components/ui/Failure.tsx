import { useEffect, useState, type JSX, type ReactNode } from 'react';
import { failureWords, type FailureCause } from '#browser/load-failures.ts';
import { href } from '#links/paths.ts';
import { Button, PrimaryButton } from './Button.tsx';

interface FailureProps {
  children: ReactNode;
  /** Left out where only a reload can help. */
  onRetry?: () => void;
  /** Given where saved data may be the cause. */
  onStartOver?: () => void;
}

/** What went wrong, and a way on. The page's head answers `data-reload`, so that works with no script loaded. */
export function Failure({ children, onRetry, onStartOver }: FailureProps): JSX.Element {
  return (
    <div className="callout wrong stack failure" role="alert">
      <p>{children}</p>
      <div className="row fill">
        <PrimaryButton data-reload={onRetry ? undefined : ''} onClick={onRetry}>
          Try again
        </PrimaryButton>
        {onStartOver && <Button onClick={onStartOver}>Start this one over</Button>}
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

interface LoadFailureProps {
  what: string;
  cause?: FailureCause;
  onRetry?: () => void;
}

export function LoadFailure({ what, cause, onRetry }: LoadFailureProps): JSX.Element {
  const words = failureWords(what, cause);
  if (cause !== 'old-browser' && cause !== 'new-release') return <Failure onRetry={onRetry}>{words}</Failure>;
  return (
    <div className="callout stack failure" role={cause === 'new-release' ? 'alert' : undefined}>
      <p>{words}</p>
      {cause === 'new-release' && <PrimaryButton data-reload="">Reload</PrimaryButton>}
      {cause === 'old-browser' && (
        <a className="button primary" href={href('/rules/')}>
          Read the rules
        </a>
      )}
    </div>
  );
}

/** Says at once that something did not load, and then why. */
export function NotLoaded({ what, onRetry }: Omit<LoadFailureProps, 'cause'>): JSX.Element {
  const [cause, setCause] = useState<FailureCause>();
  useEffect(() => void findFailureCause().then(setCause), []);
  return <LoadFailure what={what} cause={cause} onRetry={onRetry} />;
}
