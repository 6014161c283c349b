import type { JSX, ReactNode } from 'react';
import { save } from '#browser/store.ts';
import type { Place } from '#storage/bookmark.ts';
import type { Kind } from '#storage/records.ts';
import { Boundary } from './Island.tsx';
import { useBookmark } from './use-saved.ts';

interface KeptPlaceProps<K extends Kind> {
  kind: K;
  id: string;
  keptFor?: number;
  children: (place: Place<K>) => ReactNode;
}

/** Draws something from her saved place in it, and starts it afresh whenever that place is changed from elsewhere. */
export function Bookmarked<K extends Kind>({ kind, id, keptFor, children }: KeptPlaceProps<K>): JSX.Element {
  const place = useBookmark(kind, id, keptFor);
  return (
    <Boundary key={`${place.turn} ${id}`} onStartOver={() => save(kind, id, null)}>
      {children(place)}
    </Boundary>
  );
}
