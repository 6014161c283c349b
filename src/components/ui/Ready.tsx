import { createContext, useSyncExternalStore, type JSX, type ReactNode } from 'react';
import type { Briefs } from '../../content/rules/brief.ts';
import { Tile } from '../table/Tile.tsx';

export const BriefsContext = createContext<Briefs>({});

const never = (): (() => void) => () => {};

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

interface ReadyProps {
  briefs?: Briefs;
  /** For a page that is nothing but its island: what to read while the scripts arrive. */
  about?: string;
  children: ReactNode;
}

/** An island shows no control until it can answer one, so no tap is lost. Its children may read the browser. */
export function Ready({ briefs = {}, about, children }: ReadyProps): JSX.Element {
  const ready = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return ready ? <BriefsContext value={briefs}>{children}</BriefsContext> : <Waiting about={about} />;
}
