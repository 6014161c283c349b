// Takes a lesson's steps by tapping what is on the screen.
import { expect } from '@playwright/test';
import { countOf } from '#engine/tiles.ts';

export const lessonOn = (page) => page.locator('.lesson:not(.first-step)');
export const controls = (page) => lessonOn(page).locator('.controls').getByRole('button');
export const said = (page) => lessonOn(page).locator('.talk [role=status]');
export const expectStep = (page, id) => expect(lessonOn(page)).toHaveAttribute('data-at', id);

const tiles = (page) => lessonOn(page).locator('.rack button');

function choiceOn(page, { task }, at) {
  if (task.on === 'buttons') return controls(page).nth(at);
  const choices = lessonOn(page).locator('.step-picture [data-choice]');
  return task.on === 'felt' ? choices.nth(at) : choices.filter({ hasText: task.choices[at].label });
}

async function choose(page, { picture }, wanted, faceDown) {
  const rack = picture.rack.tiles;
  const positions = [...rack.keys()].filter(
    (at) => countOf(rack.slice(0, at), rack[at]) < countOf(wanted, rack[at]),
  );
  const pressed = await tiles(page).evaluateAll((all) => all.map((tile) => tile.ariaPressed === 'true'));
  for (const at of pressed.keys())
    if (pressed[at] && !positions.includes(at)) await tiles(page).nth(at).click();
  for (const at of positions) if (!pressed[at]) await tiles(page).nth(at).click();
  for (let at = 0; at < faceDown; at++)
    await lessonOn(page).locator('.tray [aria-pressed=false]').first().click();
}

const rightButton = ({ buttons, sight }) =>
  Math.max(
    0,
    buttons.findIndex(({ label }) => label === `Pass ${sight?.pass.direction}`),
  );

/** Returns false for a step that has no wrong answer. */
export async function answerWrongly(page, step) {
  const { task } = step;
  if (task.kind === 'pick') {
    await choose(page, step, Object.keys(task.whyNot).slice(0, 1), 0);
    await controls(page).nth(rightButton(task)).click();
    return true;
  }
  const wrong = task.choices?.findIndex(({ slip }) => slip) ?? -1;
  if (wrong >= 0) await choiceOn(page, step, wrong).click();
  return wrong >= 0;
}

/** The page's clock must be installed, so that nobody waits for tiles to move. */
export async function answerRightly(page, step) {
  const { task, frames } = step;
  if (task.kind === 'pick') {
    await choose(page, step, task.tiles, task.faceDown);
    await controls(page).nth(rightButton(task)).click();
  } else if (task.kind === 'watch') await controls(page).click();
  else
    await choiceOn(
      page,
      step,
      task.choices.findLastIndex(({ slip }) => !slip),
    ).click();
  if (task.kind === 'watch' || frames.length > 1) await page.clock.runFor(3000 * (frames.length + 1));
}
