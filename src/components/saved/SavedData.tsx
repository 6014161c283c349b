import { useState, type JSX } from 'react';
import { download } from '#browser/files.ts';
import { Island } from '#components/ui/Island.tsx';
import { useSaved } from '#components/ui/use-saved.ts';
import { makeFile } from '#storage/format.ts';
import { MOST_KEPT } from '#storage/limits.ts';
import { storedName } from '#storage/record-names.ts';
import { contentsOf, someNames } from './contents.ts';
import { Erase } from './Erase.tsx';
import { HomeScreen } from './HomeScreen.tsx';
import { Import, type ImportOutcome } from './Import.tsx';

function Controls(): JSX.Element {
  const saved = useSaved();
  // One piece of news at a time, since an import and an erasing each make the other's untrue.
  const [news, setNews] = useState<ImportOutcome | 'erased'>();
  const unreadable = saved.unreadable();
  const exportAll = (): void =>
    download(`charleston-coach-${new Date().toLocaleDateString('en-CA')}.json`, makeFile(saved.records()));
  return (
    <div className="stack loose">
      <p>
        This device holds <b>{contentsOf(saved.records())}</b>.
      </p>
      <p className="small quiet">
        It keeps {MOST_KEPT.game} games and {MOST_KEPT.round} quiz rounds. After that, the oldest finished
        ones make room. One that you haven’t finished always stays.
      </p>
      {unreadable.length > 0 && (
        <div className="callout stack">
          <p>
            We couldn’t read {someNames(unreadable.map(storedName))}, so that is set aside untouched.
            Everything else is still in use.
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
      <Import outcome={news === 'erased' ? undefined : news} onOutcome={setNews} />
      <HomeScreen />
      <Erase isErased={news === 'erased'} onErased={() => setNews('erased')} />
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
