import { chosenOption, SETTINGS } from '#teaching/rulings/settings.ts';
import { onSaved, ownTableRules } from './store.ts';

/** Shows the parts of a static page that hold for this table, and hides those that hold for others. */
function showTableChoices(): void {
  const rules = ownTableRules();
  for (const { key } of Object.values(SETTINGS)) {
    for (const part of document.querySelectorAll<HTMLElement>(`[data-setting="${key}"]`)) {
      part.hidden = part.dataset.choice !== chosenOption(key, rules).word;
    }
  }
}

showTableChoices();
onSaved(showTableChoices);
