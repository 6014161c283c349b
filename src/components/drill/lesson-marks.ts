import { onSaved, readSaved, save } from '../../browser/store.ts';

/** A lesson is done once each of its drills has been finished, on this visit or an earlier one. */
export function markLessonWhenDone(slug: string, status: HTMLElement): void {
  const drills = [...document.querySelectorAll<HTMLElement>('[data-drill]')].map(
    ({ dataset }) => dataset.drill ?? '',
  );
  const toDo = status.textContent;
  let wasDone = false;

  function check(): void {
    const saved = readSaved();
    const isDone = saved.get('lesson', slug) !== undefined;
    const hasFinishedAll =
      drills.length > 0 && drills.every((id) => saved.get('drill', id)?.value.everFinished);
    // A mark that has just gone is being erased in another tab, and must not be put back.
    if (!isDone && hasFinishedAll && !wasDone) return save('lesson', slug, { finishedAt: Date.now() });
    if (isDone === wasDone) return;
    wasDone = isDone || hasFinishedAll;
    status.classList.toggle('right', isDone);
    status.textContent = isDone ? 'Lesson done. Nicely played.' : toDo;
  }

  onSaved(check);
  check();
}
