import { createContext, useSyncExternalStore, type JSX, type ReactNode } from 'react';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { Tile } from '../table/Tile.tsx';

export const ShortRulesContext = createContext<ShortRules>({});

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
  shortRules?: ShortRules;
  /** For a page that is nothing but its island: what to read while the scripts arrive. */
  about?: string;
  children: ReactNode;
}

/** An island shows no control until it can answer one, so no tap is lost. Its children may read the browser. */
export function Ready({ shortRules = {}, about, children }: ReadyProps): JSX.Element {
  const ready = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return ready ? (
    <ShortRulesContext value={shortRules}>{children}</ShortRulesContext>
  ) : (
    <Waiting about={about} />
  );
}
