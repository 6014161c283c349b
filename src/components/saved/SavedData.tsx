import { useState, type ChangeEvent, type JSX } from 'react';
import { download, readText } from '../../browser/files.ts';
import { addToSaved, eraseSaved, readSaved, readSetAside } from '../../browser/store.ts';
import type { Saved } from '../../storage/format.ts';
import { makeProgressFile, MAX_FILE_MEGABYTES, readProgressFile } from '../../storage/transfer.ts';
import { useFocusOnChange, useSaved } from '../ui/hooks.ts';
import { Ready } from '../ui/Ready.tsx';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

function contentsOf({ lessons, answers, games }: Saved): string {
  const given = Object.values(answers).reduce(
    (sum, { right, wrong }) => sum + right.length + wrong.length,
    0,
  );
  return `${counted(Object.keys(lessons).length, 'finished lesson')}, ${counted(given, 'answer')} and ${counted(Object.keys(games).length, 'practice game')}`;
}

function Erase(): JSX.Element {
  const [stage, setStage] = useState<'idle' | 'asking' | 'erased'>('idle');
  const ref = useFocusOnChange<HTMLDivElement>(stage);
  function erase(): void {
    eraseSaved();
    setStage('erased');
  }
  return (
    <section className="card stack">
      <h2>Start fresh</h2>
      <div className="stack" tabIndex={-1} ref={ref}>
        {stage === 'erased' && (
          <p className="callout right" role="status">
            Everything has been erased.
          </p>
        )}
        {stage === 'asking' ? (
          <>
            <p className="callout wrong" role="alert">
              Erase your lessons, answers, games and table rules from this device? This cannot be undone.
            </p>
            <div className="row fill">
              <button className="button primary" onClick={() => setStage('idle')}>
                Keep it all
              </button>
              <button className="button danger" onClick={erase}>
                Yes, erase everything
              </button>
            </div>
          </>
        ) : (
          <button className="button danger" onClick={() => setStage('asking')}>
            Erase everything
          </button>
        )}
      </div>
    </section>
  );
}

function Controls(): JSX.Element {
  const saved = useSaved();
  const [news, setNews] = useState<{ ok: boolean; words: string }>();

  async function importFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    if (!file) return;
    const result = await readProgressFile(file, readText);
    target.value = '';
    if (!result.ok) return setNews({ ok: false, words: result.message });
    const before = JSON.stringify(readSaved());
    addToSaved(result.saved);
    const unchanged = JSON.stringify(readSaved()) === before;
    setNews({
      ok: true,
      words: unchanged
        ? 'Everything in that file was already here.'
        : `Imported. The file had ${contentsOf(result.saved)}.`,
    });
  }

  return (
    <div className="stack loose">
      <p>
        This device holds <b>{contentsOf(saved)}</b>.
      </p>
      {readSetAside().map((text, at) => (
        <div className="callout stack" key={at}>
          <p>Some saved data could not be read, so it was set aside untouched.</p>
          <button className="button" onClick={() => download('charleston-coach-set-aside.json', text)}>
            Download the set-aside data
          </button>
        </div>
      ))}
      <section className="card stack">
        <h2>Keep a copy</h2>
        <p>
          An iPhone or iPad may clear a site’s data after a week without a visit. A file keeps your progress
          safe, and carries it to another device.
        </p>
        <button
          className="button primary"
          onClick={() =>
            download(
              `charleston-coach-${new Date().toLocaleDateString('en-CA')}.json`,
              makeProgressFile(saved),
            )
          }
        >
          Export to a file
        </button>
      </section>
      <section className="card stack">
        <h2>Bring a copy in</h2>
        <p>What is in the file is added to what is here. It can be up to {MAX_FILE_MEGABYTES} MB.</p>
        <label className="button file">
          Import a file
          <input className="unseen" type="file" onChange={importFile} />
        </label>
        <div role="status">{news?.ok && <p className="callout right">{news.words}</p>}</div>
        {news?.ok === false && (
          <p className="callout wrong" role="alert">
            {news.words}
          </p>
        )}
      </section>
      <Erase />
    </div>
  );
}

export function SavedData(): JSX.Element {
  return (
    <Ready>
      <Controls />
    </Ready>
  );
}
