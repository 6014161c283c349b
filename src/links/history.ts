// The one owner of the browser's history: the address, the notes kept with each entry, and which dialog is open.

export const readQuery = (): URLSearchParams => new URLSearchParams(location.search);

export const readAnchor = (): string => location.hash.slice(1);

/** Calls the listener after Back, Forward or a link within the page. Returns a way to stop. */
export function onNavigate(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** A note belongs to the present entry, so a reload or Back finds it again. */
export const readEntryNote = <Value>(name: string): Value | undefined => history.state?.[name];

export const keepEntryNote = (name: string, value: unknown): void =>
  history.replaceState({ ...history.state, [name]: value }, '');

/** `push` makes an entry that Back undoes, and `replace` does not. */
type How = 'push' | 'replace';

const RETRY_MS = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** `end` is all that follows the path. */
function changeAddress(how: How, end: string): void {
  clearTimeout(retry);
  try {
    // A new address takes the entry of an open dialog, so that one Back undoes both.
    const isNew = how === 'push' && !releaseDialogEntry();
    history[isNew ? 'pushState' : 'replaceState'](history.state, '', location.pathname + end);
  } catch {
    // Safari limits how often the address may change.
    retry = setTimeout(() => changeAddress(how, end), RETRY_MS);
  }
}

export function changeQuery(how: How, parameters: Record<string, string>): void {
  const query = new URLSearchParams(parameters).toString();
  const search = query && `?${query}`;
  if (search === location.search) clearTimeout(retry);
  else changeAddress(how, search);
}

/** Names a part of the page in its address, without scrolling to it. */
export const changeAnchor = (how: How, id: string): void => changeAddress(how, `${location.search}#${id}`);

/** Takes parameters out of the address, and keeps its anchor. */
export function dropFromQuery(names: string[]): void {
  const url = new URL(location.href);
  if (!names.some((name) => url.searchParams.has(name))) return;
  names.forEach((name) => url.searchParams.delete(name));
  changeAddress('replace', url.search + url.hash);
}

let shownDialog: string | null | undefined;
const dialogListeners = new Set<() => void>();
/** Closing a dialog goes back, which lands later. A dialog that opens in between waits for it here. */
let leaving: { next?: string } | undefined;

export const readOpenDialog = (): string | null =>
  shownDialog === undefined ? (shownDialog = readEntryNote<string>('dialog') ?? null) : shownDialog;

function showDialog(name: string | null): void {
  shownDialog = name;
  dialogListeners.forEach((listener) => listener());
}

const enterDialog = (dialog: string): void =>
  history[readEntryNote('dialog') ? 'replaceState' : 'pushState']({ ...history.state, dialog }, '');

/** Says whether the present entry was a dialog's. */
function releaseDialogEntry(): boolean {
  const hasEntry = Boolean(readEntryNote('dialog'));
  if (hasEntry) keepEntryNote('dialog', null);
  return hasEntry;
}

function followDialog(): void {
  if (leaving?.next) enterDialog(leaving.next);
  leaving = undefined;
  showDialog(readEntryNote<string>('dialog') ?? null);
}

export function onDialogChange(listener: () => void): () => void {
  onNavigate(followDialog);
  dialogListeners.add(listener);
  return () => dialogListeners.delete(listener);
}

/** Opening a dialog makes an entry, so that Back closes it. */
export function openDialog(name: string): void {
  if (leaving) leaving.next = name;
  else enterDialog(name);
  showDialog(name);
}

export function closeDialog(): void {
  showDialog(null);
  const hasEntry = releaseDialogEntry();
  if (hasEntry || leaving) leaving = {};
  // Closing twice must not go back twice.
  if (hasEntry) history.back();
}
