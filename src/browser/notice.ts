/** Shows one of the layout's storage notices, once a page. */
export function showNotice(name: string): void {
  const notice = document.querySelector<HTMLElement>(`[data-notice="${name}"]`);
  if (!notice || notice.dataset.shown) return;
  notice.dataset.shown = 'yes';
  notice.hidden = false;
  notice.querySelector('button')?.addEventListener('click', () => (notice.hidden = true));
}

export function noticeIfNothingIsKept(): void {
  try {
    localStorage.setItem('charleston-coach:probe', 'room to save');
    localStorage.removeItem('charleston-coach:probe');
  } catch {
    showNotice('not-kept');
  }
}
