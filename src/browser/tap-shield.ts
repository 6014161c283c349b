// An unseen element that lies where a finger just fell, so that nothing under it lights up or zooms at a second tap.
// Anything that drives the site sees it too, and waits for it.

export type Area = Record<'left' | 'top' | 'right' | 'bottom', number>;

function shieldOver({ left, top, right, bottom }: Area): HTMLElement {
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  return shield;
}

/** Returns a way to lower it early. */
export function raiseShield(area: Area, milliseconds: number): () => void {
  // A modal dialog lies above all else, and the tap may open or close one. So it has a shield of its own.
  const [onPage, onDialog] = [shieldOver(area), shieldOver(area)];
  const coverDialog = (): void => document.querySelector('dialog[open]')?.append(onDialog);
  const dialogs = new MutationObserver(coverDialog);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ['open'] });
  document.body.append(onPage);
  coverDialog();

  function lower(): void {
    dialogs.disconnect();
    onPage.remove();
    onDialog.remove();
  }
  // It stays until the screen has been drawn, as the pause does.
  const dueAt = performance.now() + milliseconds;
  requestAnimationFrame(() => setTimeout(lower, dueAt - performance.now()));
  return lower;
}
