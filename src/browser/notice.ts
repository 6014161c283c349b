/** Shows one of the layout's storage notices, once a page. */
export function showNotice(name: string): void {
  const notice = document.querySelector<HTMLElement>(`[data-notice="${name}"]`);
  if (!notice || notice.dataset.shown) return;
  notice.dataset.shown = 'yes';
  notice.hidden = false;
  notice.querySelector('button')?.addEventListener('click', () => (notice.hidden = true));
}

/** A shorter wait than this needs no word. */
const UNREMARKED_WAIT_MS = 2500;
let longWaits = 0;

/** Says whom the page is waiting for, if `answer` is slow to come. It is for screens with no waiting words of their own. */
export async function noticeIfSlow<Answer>(whom: string, answer: Promise<Answer>): Promise<Answer> {
  const notice = document.querySelector<HTMLElement>('[data-notice="waiting"]');
  if (!notice) return answer;
  let isLong = false;
  const timer = setTimeout(() => {
    isLong = true;
    longWaits++;
    notice.hidden = false;
    notice.textContent = `Waiting for ${whom}…`;
  }, UNREMARKED_WAIT_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (isLong && --longWaits === 0) notice.hidden = true;
  }
}

export function noticeIfNothingIsKept(): void {
  try {
    localStorage.setItem('charleston-coach:probe', 'room to save');
    localStorage.removeItem('charleston-coach:probe');
  } catch {
    showNotice('not-kept');
  }
}
