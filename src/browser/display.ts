const KEY = 'charleston-coach:display';

/** Runs in the page's head, so that larger text or a chosen theme is there from the first paint. */
export const APPLY_DISPLAY = `try{document.documentElement.className=localStorage.getItem('${KEY}')||''}catch{}`;

export function wireDisplayButtons(): void {
  const { classList } = document.documentElement;
  const systemDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const isOn = (name: string): boolean =>
    name === 'dark' && systemDark ? !classList.contains('light') : classList.contains(name);

  for (const button of document.querySelectorAll<HTMLElement>('[data-display]')) {
    const name = button.dataset.display!;
    button.setAttribute('aria-pressed', String(isOn(name)));
    button.hidden = false;
    button.addEventListener('click', () => {
      const on = !isOn(name);
      classList.toggle(name, on);
      if (name === 'dark') classList.toggle('light', !on);
      button.setAttribute('aria-pressed', String(on));
      try {
        localStorage.setItem(KEY, classList.value);
      } catch {
        // The choice still holds for this page, and the layout has said that nothing is kept.
      }
    });
  }
}
