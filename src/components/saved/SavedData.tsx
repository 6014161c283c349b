import type { JSX } from 'react';
import { download } from '../../browser/files.ts';
import { makeFile } from '../../storage/format.ts';
import { Island } from '../ui/Island.tsx';
import { useSaved } from '../ui/use-saved.ts';
import { contentsOf } from './contents.ts';
import { Erase } from './Erase.tsx';
import { HomeScreen } from './HomeScreen.tsx';
import { Import } from './Import.tsx';

function Controls(): JSX.Element {
  const saved = useSaved();
  const unreadable = saved.unreadable();
  const exportAll = (): void =>
    download(`charleston-coach-${new Date().toLocaleDateString('en-CA')}.json`, makeFile(saved.records()));
  return (
    <div className="stack loose">
      <p>
        This device holds <b>{contentsOf(saved.records())}</b>.
      </p>
      {unreadable.length > 0 && (
        <div className="callout stack">
          <p>
            Some saved data could not be read, so it was set aside untouched. Everything else is still in use.
          </p>
          <button
            className="button"
            onClick={() => download('charleston-coach-set-aside.json', unreadable.join('\n'))}
          >
            Download the set-aside data
          </button>
        </div>
      )}
      <section className="card stack">
        <h2>Keep a copy</h2>
        <p>A file keeps your progress safe, and carries it to another device.</p>
        <button className="button primary" onClick={exportAll}>
          Export to a file
        </button>
      </section>
      <Import />
      <HomeScreen />
      <Erase />
    </div>
  );
}

export function SavedData(): JSX.Element {
  return (
    <Island>
      <Controls />
    </Island>
  );
}
