import { turnsOf } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { soundCalls } from '#engine/play/slips.ts';
import { bySeat, SEAT_NAMES } from '#engine/seats.ts';
import { newGame } from '#engine/setup.ts';
import { tileName } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { COACH } from '#players/coach.ts';
import { GENTLE } from '#players/opponents.ts';
import { playOn } from '#players/play-on.ts';
import { adviceFor } from '#teaching/coach/advice.ts';
import { remarkOn } from '#teaching/coach/remark.ts';
import { reviewOf } from '#teaching/coach/review.ts';
import { expect, test } from './fixtures.ts';
import {
  choicesIn,
  chooseTiles,
  expectTurn,
  findHand,
  handOf,
  PHONE,
  playTurns,
  sitDown,
} from './hand-player.ts';
import { button, closeSheet, openSheet, playOut, prompt, rack, rackNames } from './player.ts';

test.use({ viewport: PHONE, hasTouch: true });

const counsel = (page) => page.getByRole('status', { name: 'The coach' });
const names = (tiles) => tiles.map(tileName).sort();
const hand = handOf('tuesday-3');
const opening = viewOf(newGame(hand.setup), 'E');

test(
  'the coach follows the line that she pins, and “Why?” says more',
  { tag: '@journey' },
  async ({ page }) => {
    await sitDown(page, hand);
    await button(page, 'Coach').tap();
    await expect(counsel(page)).toContainText(adviceFor(opening).words.join(' '));
    await expect(button(page, 'More')).toBeInViewport({ ratio: 0.9 });
    await expect(await openSheet(page, 'Why?')).toContainText(/About \d+ in 100 hands like this win/);
    await closeSheet(page);
    await button(await openSheet(page, 'Card'), /Weather Vane:/).tap();
    await closeSheet(page);
    await expect(counsel(page)).toContainText('your pinned “Weather Vane”');
  },
);

test('if she asks, it has a second thought about a costly pass, and none about a good one', async ({
  page,
}) => {
  const costly = legalMoves(opening, 'pass').find((move) => remarkOn(opening, move)?.band === 'costly');
  await sitDown(page, hand);
  await (await openSheet(page, 'More')).getByLabel('Let the coach check each pass').check();
  await closeSheet(page);
  await chooseTiles(page, costly.tiles);
  await button(page, /^Pass right/).tap();
  await expect(page.getByRole('alert')).toContainText(remarkOn(opening, costly).reason);
  await button(page, 'Pass right anyway').tap();
  await expect(prompt(page)).toContainText('Now you may look');

  await button(page, 'Undo').tap();
  await expect(rack(page)).toHaveCount(14);
  await chooseTiles(page, COACH(opening).tiles);
  await button(page, 'Pass right (3 of 3 chosen)').tap();
  await expect(prompt(page)).toContainText('Now you may look');
});

for (const [level, player] of Object.entries({ Gentle: GENTLE, Strong: COACH })) {
  test(`${level.toLowerCase()} opponents pass their own way`, async ({ page }) => {
    const players = { ...bySeat(() => player), E: COACH };
    const { game } = playOn(newGame(hand.setup), players, ({ pass }) => pass === 'first-across');
    await sitDown(page, hand);
    await (await openSheet(page, 'More')).getByLabel(level).check();
    await closeSheet(page);
    await chooseTiles(page, COACH(opening).tiles);
    await button(page, /^Pass right/).tap();
    await button(page, /^Look at/).tap();
    await expect.poll(async () => (await rackNames(page)).sort()).toEqual(names(game.racks.E));
  });
}

test(
  'the review of a Charleston shows her chances, and goes back to a pass that mattered',
  { tag: '@journey' },
  async ({ page }) => {
    await sitDown(page, hand);
    await playOut(page);
    const passed = await rackNames(page);
    const review = await openSheet(page, 'Review my passes');
    await expect(
      review.getByRole('img', { name: /^Your chance of winning.*First right: \d+ in 100/ }),
    ).toBeVisible();
    const decision = review.locator('.decisions > li').last();
    const [when] = /(First|Second|Last) \w+|Courtesy pass/.exec(
      await decision.getByRole('heading').innerText(),
    );
    const then = await decision.locator('.felt [role=img]').getAttribute('aria-label');
    await button(decision, /^Try again from here/).tap();
    for (const isReloaded of [false, true]) {
      if (isReloaded) await page.reload();
      await expect(page.locator('.table-caption')).toContainText(when);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      expect((await rackNames(page)).join(', ')).toBe(then);
      await expect(counsel(page)).toHaveCount(isReloaded ? 0 : 1);
    }
    await button(await openSheet(page, 'More'), 'Back to my first try').tap();
    await expect(button(page, 'Review my passes')).toBeVisible();
    expect(await rackNames(page)).toEqual(passed);
  },
);

test('the review of a whole hand goes back to a turn that mattered', async ({ page }) => {
  const decisionsIn = ({ charleston, turns }) =>
    reviewOf({ turns: [...turnsOf(charleston, 'E'), ...turns], opponents: 'steady' }).decisions;
  const played = findHand(1, (each) => /^Your turn/.test(decisionsIn(each).at(-1)?.when));
  const decision = decisionsIn(played).at(-1);
  const ending = choicesIn(played).slice(-1);
  await sitDown(page, played, ending[0]);
  await playTurns(page, ending);
  const shown = (await openSheet(page, 'Review')).locator('.decisions > li').last();
  await expect(shown).toContainText(decision.reason);
  await button(shown, /^Try again from here/).tap();
  await expectTurn(page, played.turns[decision.turn - turnsOf(played.charleston, 'E').length]);
  await button(await openSheet(page, 'More'), 'Back to my first try').tap();
  await expect(button(page, 'Next hand')).toBeVisible();
});

test('the list of calls points out the coach’s', async ({ page }) => {
  const isCalled = ({ view }) => COACH(view).type === 'call' && soundCalls(view).length > 1;
  const played = findHand(1, ({ turns }) => turns.some(isCalled));
  const turn = played.turns.find(isCalled);
  await sitDown(page, played, turn);
  await button(page, 'Coach').tap();
  await expect(counsel(page)).toContainText('Call it');
  await button(page, 'Call').tap();
  await expect(page.locator('.offer.useful')).toHaveCount(1);
  await button(page, /Advice/).tap();
  await expect(rack(page)).toHaveCount(turn.view.rack.length - COACH(turn.view).tiles.length);
});

test('the review says whose Mahjong her last discard was', async ({ page }) => {
  const played = findHand(1, ({ end }) => end.win?.arrival.discarder === 'E');
  const ending = choicesIn(played).slice(-1);
  await sitDown(page, played, ending[0]);
  await playTurns(page, ending);
  await expect(await openSheet(page, 'Review')).toContainText(
    `Your last discard gave ${SEAT_NAMES[played.end.win.seat]} Mahjong.`,
  );
});

test(
  'a real rack gets the same advice, for the moment that she names',
  { tag: '@journey' },
  async ({ page }) => {
    await page.goto(`/rack/?tiles=${opening.rack.join('+')}`);
    await button(page, 'Ask the coach what to do').tap();
    await expect(counsel(page)).toContainText(adviceFor(opening).words.join(' '));
    await expect(counsel(page)).toBeInViewport();
    await page.getByLabel('Where are you in the hand?').selectOption('My turn to discard');
    await page.reload();
    await expect(counsel(page)).toContainText('Discard ');
    await page.getByLabel('Or type your tiles').fill('1b 2b');
    await expect(counsel(page)).toHaveCount(0);
  },
);
