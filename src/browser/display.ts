const KEY = 'charleston-coach:display';

/** Runs in the page's head, so that larger text or a chosen theme is there from the first paint. */
export const APPLY_DISPLAY = `try{document.documentElement.className=localStorage.getItem('${KEY}')||''}catch{}`;

export function wireDisplayButtons(): void {
  const { classList } = document.documentElement;
  const systemDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const isOn = (name: string): boolean =>
    name === 'dark' && systemDark ? !classList.contains('light') : classList.contains(name);

  const buttons = document.querySelectorAll<HTMLElement>('[data-display]');
  const showStates = (): void =>
    buttons.forEach((button) => button.setAttribute('aria-pressed', String(isOn(button.dataset.display!))));
  showStates();

  for (const button of buttons) {
    const name = button.dataset.display!;

    button.addEventListener('click', () => {
      const on = !isOn(name);
      classList.toggle(name, on);
      if (name === 'dark') classList.toggle('light', !on);
      showStates();
      button.scrollIntoView({ block: 'nearest' });
      try {
        localStorage.setItem(KEY, classList.value);
      } catch {
        // The choice still holds for this page, and the layout has said that nothing is kept.
      }
    });
  }
}
