import { useEffect, useMemo, useSyncExternalStore, type JSX, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { bookmarkIn, onSaved, save } from '#browser/store.ts';
import { surviveTranslation } from '#browser/translation.ts';
import type { Bookmark } from '#storage/bookmark.ts';
import type { Kind } from '#storage/records.ts';
import { Failure } from './Failure.tsx';

function onPageRead(listener: () => void): () => void {
  document.addEventListener('readystatechange', listener);
  return () => document.removeEventListener('readystatechange', listener);
}

/** An error costs only the part that it happened in, and leaves a way on. */
function Boundary({ onStartOver, children }: { onStartOver?: () => void; children: ReactNode }): JSX.Element {
  const apologize = ({ resetErrorBoundary: retry }: FallbackProps): JSX.Element => (
    <Failure onRetry={() => retry()} onStartOver={onStartOver && (() => retry(onStartOver()))}>
      Something went wrong here. Your progress is safe.
    </Failure>
  );
  return <ErrorBoundary fallbackRender={apologize}>{children}</ErrorBoundary>;
}

interface IslandProps {
  placeholder: ReactNode;
  children: ReactNode;
}

/** Shows no control until it can answer one, so that no tap is lost. Its children may read the browser and the whole page. */
export function Island({ placeholder, children }: IslandProps): ReactNode {
  const isReady = useSyncExternalStore(
    onPageRead,
    () => document.readyState !== 'loading',
    () => false,
  );
  useEffect(() => surviveTranslation(), []);
  return isReady ? <Boundary>{children}</Boundary> : placeholder;
}

interface BookmarkedProps<K extends Kind> {
  kind: K;
  id: string;
  keptFor?: number;
  children: (bookmark: Bookmark<K>) => ReactNode;
}

/** Draws a screen from its saved record, and starts it afresh whenever another tab or an import changes that record. */
export function Bookmarked<K extends Kind>({ kind, id, keptFor, children }: BookmarkedProps<K>): JSX.Element {
  const bookmark = useSyncExternalStore(
    onSaved,
    useMemo(() => bookmarkIn(kind, id, keptFor), [kind, id, keptFor]),
  );
  return (
    <Boundary key={`${bookmark.generation} ${id}`} onStartOver={() => save(kind, id, null)}>
      {children(bookmark)}
    </Boundary>
  );
}
