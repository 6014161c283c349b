import { useState, type ChangeEvent, type JSX } from 'react';
import { readText } from '../../browser/files.ts';
import { importRecords, readSaved } from '../../browser/store.ts';
import { MAX_FILE_MEGABYTES, readProgressFile } from '../../storage/transfer.ts';
import { contentsOf, counted } from './contents.ts';

interface News {
  good?: string;
  bad?: string;
}

const NOT_KEPT =
  'Nothing was kept, because this browser’s storage is full or turned off. Hold on to the file, and import it again once that is put right.';
const PARTLY_KEPT =
  'Only part of that file was kept, because this browser’s storage is full. Hold on to the file, and import it again once there is room.';

async function importFile(file: File): Promise<News> {
  const read = await readProgressFile(file, readText);
  if (!read.ok) return { bad: read.message };
  const everything = (): string => JSON.stringify(readSaved().records());
  const before = everything();
  const isKept = importRecords(read.records);
  const isUnchanged = everything() === before;
  if (!isKept) return { bad: isUnchanged ? NOT_KEPT : PARTLY_KEPT };

  const { length: skipped } = read.skipped;
  const already = `Everything ${skipped ? 'else ' : ''}in that file was already here, or is older than what is here.`;
  return {
    good: isUnchanged ? already : `Imported. The file had ${contentsOf(read.records)}.`,
    bad:
      skipped > 0
        ? `Left out: ${counted(skipped, 'damaged part')} of the file. If you report this, mention “${read.skipped[0]?.slice(0, 60)}”.`
        : undefined,
  };
}

export function Import(): JSX.Element {
  const [{ good, bad }, setNews] = useState<News>({});

  async function onFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    if (file) setNews(await importFile(file));
    target.value = '';
  }

  return (
    <section className="card stack">
      <h2>Bring a copy in</h2>
      <p>
        What is in the file is added to what is here. Where both have the same game or setting, the newer is
        kept. A file can be up to {MAX_FILE_MEGABYTES} MB.
      </p>
      <label className="button file">
        Import a file
        <input className="unseen" type="file" onChange={onFile} />
      </label>
      <div role="status">{good && <p className="callout right">{good}</p>}</div>
      {bad && (
        <p className="callout wrong" role="alert">
          {bad}
        </p>
      )}
    </section>
  );
}
