import { createContext, useEffect, useSyncExternalStore, type JSX, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { surviveTranslation } from '#browser/translation.ts';
import { Tile } from '#components/board/Tile.tsx';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
import { Failure } from './Failure.tsx';

export const ShortRulesContext = createContext<ShortRules>({});

function onPageRead(listener: () => void): () => void {
  document.addEventListener('readystatechange', listener);
  return () => document.removeEventListener('readystatechange', listener);
}

export function Waiting({ about }: { about?: string }): JSX.Element {
  return (
    <div className="waiting quiet">
      <span className="tiles">
        {[0, 1, 2].map((at) => (
          <Tile key={at} tile="back" silent />
        ))}
      </span>
      {about && <p className="lead">{about}</p>}
      <p>Setting the table…</p>
      <noscript>This part needs JavaScript. The rules can be read without it.</noscript>
    </div>
  );
}

/** An error costs only the part that it happened in, and leaves a way on. */
export function Boundary({
  onStartOver,
  children,
}: {
  onStartOver?: () => void;
  children: ReactNode;
}): JSX.Element {
  return (
    <ErrorBoundary
      fallbackRender={({ resetErrorBoundary: retry }) => (
        <Failure
          onRetry={() => retry()}
          onStartOver={
            onStartOver &&
            (() => {
              onStartOver();
              retry();
            })
          }
        >
          Something went wrong here. Your progress is safe.
        </Failure>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}

interface IslandProps {
  shortRules?: ShortRules;
  /** For a page that is nothing but its island: what to read while the scripts arrive. */
  about?: string;
  /** Shown instead of the usual placeholder. */
  placeholder?: ReactNode;
  children: ReactNode;
}

/** The root of every island. It shows no control until it can answer one, so no tap is lost. Its children may read the browser, and the whole page. */
export function Island({ shortRules = {}, about, placeholder, children }: IslandProps): JSX.Element {
  const ready = useSyncExternalStore(
    onPageRead,
    () => document.readyState !== 'loading',
    () => false,
  );
  useEffect(() => surviveTranslation(), []);
  return ready ? (
    <ShortRulesContext value={shortRules}>
      <Boundary>{children}</Boundary>
    </ShortRulesContext>
  ) : (
    <>{placeholder ?? <Waiting about={about} />}</>
  );
}
