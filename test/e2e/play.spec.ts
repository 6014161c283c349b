import { bySeat, SEAT_NAMES, SEATS } from '#engine/seats.ts';
import { sortTiles, tileName } from '#engine/tiles.ts';
import { RULES } from '../content.ts';
import { expect, test } from './fixtures.ts';
import {
  choicesIn,
  findHand,
  handOf,
  laidDown,
  PHONE,
  playCharleston,
  playTurns,
  result,
  sitDown,
  skipTo,
} from './hand-player.ts';
import { button } from './player.ts';

test.use({ viewport: PHONE });

const winsBy =
  (by) =>
  ({ end: { win, seat } }) =>
    win?.seat === seat && win.arrival.by === by;

const winningHand = (page) => page.getByRole('region', { name: 'The winning hand' });
const payments = (page) => page.getByRole('table', { name: 'Who pays what' });
const signed = (points) => (points > 0 ? `+${points}` : String(points).replace('-', '−'));
const expectColumn = (page, column, bySeat) =>
  expect(payments(page).locator(`tbody td:nth-of-type(${column})`)).toHaveText(
    SEATS.map((seat) => signed(bySeat[seat])),
  );

/** The winning hand, the payments and all four racks are the engine's. */
async function expectResult(page, { end, outcome: { winnings, gains } }, totals = gains) {
  await expect(result(page)).toBeFocused();
  await expect(result(page)).toBeInViewport();
  if (!winnings) await expect(winningHand(page)).toHaveCount(0);
  else if (winnings.match) {
    await expect(winningHand(page)).toContainText(`${winnings.match.line.name}, complete`);
    await expect(winningHand(page).locator('.value')).toContainText(String(winnings.match.line.value));
    await expect(winningHand(page).locator('.tile:not(.ghost)')).toHaveCount(14);
  } else await expect(winningHand(page).locator('tfoot td')).toHaveText(String(winnings.score.total));
  await expectColumn(page, 1, gains);
  await expectColumn(page, 2, totals);

  const racks = page.getByRole('region', { name: 'All four racks' }).getByRole('figure');
  await expect(racks).toHaveCount(4);
  for (const [at, seat] of SEATS.entries()) {
    await expect(racks.nth(at)).toContainText(SEAT_NAMES[seat]);
    await expect(racks.nth(at).getByRole('img').first()).toHaveAccessibleName(
      sortTiles(end.racks[seat]).map(tileName).join(', '),
    );
    await expect(racks.nth(at).locator('.exposure .tile')).toHaveCount(laidDown(end.board, seat).length);
  }
}

async function playFromTheDeal(page, hand) {
  await playCharleston(page, hand);
  await button(page, 'Play on').tap();
  await playTurns(page, choicesIn(hand));
}

async function playTheLast(count, page, hand) {
  const turns = choicesIn(hand).slice(-count);
  await sitDown(page, hand, turns[0]);
  await playTurns(page, turns);
}

test(
  'she plays from the deal, calls a tile, and wins on a discard',
  { tag: '@journey' },
  async ({ page }) => {
    test.slow();
    const hand = findHand(
      71,
      (each) => winsBy('discard')(each) && each.turns.some(({ move }) => move.type === 'call'),
    );
    await sitDown(page, hand);
    await playFromTheDeal(page, hand);

    const { discarder, tile } = hand.end.win.arrival;
    await expect(result(page)).toHaveText(
      `Mahjong! You win. You won on ${SEAT_NAMES[discarder]}’s discard, the ${tileName(tile)}. You collect ${hand.outcome.gains.E}.`,
    );
    await expectResult(page, hand);
    await expect(payments(page).getByRole('row', { name: 'as she threw the tile' })).toContainText(
      SEAT_NAMES[discarder],
    );
  },
);

test('she wins by a self-pick, and all three pay double', async ({ page }) => {
  const hand = findHand(49, winsBy('wall'));
  await playTheLast(6, page, hand);
  await expect(result(page)).toContainText('Mahjong! You win. You won by drawing');
  await expectResult(page, hand);
  await expect(payments(page).getByRole('row', { name: '× 2 for a self-pick' })).toHaveCount(3);
});

test('she wins by a joker exchange, which is paid as a self-pick', async ({ page }) => {
  const hand = findHand(150, winsBy('exchange'));
  await playTheLast(6, page, hand);
  await expect(result(page)).toContainText('Mahjong! You win. You won by a joker exchange.');
  await expectResult(page, hand);
  await expect(payments(page).getByRole('row', { name: '× 2 for a self-pick' })).toHaveCount(3);
  await expect(page.getByRole('main')).toContainText(RULES['joker-exchange-win'].statement);
});

test('she throws the winning tile and pays double, and the next hand carries the totals on', async ({
  page,
}) => {
  const lost = findHand(2, ({ end }) => end.win?.arrival.discarder === 'E');
  await playTheLast(4, page, lost);
  const { gains } = lost.outcome;
  await expect(result(page)).toContainText(`${SEAT_NAMES[lost.end.win.seat]} has Mahjong.`);
  await expect(result(page)).toContainText(`You pay ${-gains.E}.`);
  await expectResult(page, lost);
  await expect(payments(page).getByRole('row', { name: /^You/ })).toContainText('as you threw the tile');

  await expect(page.getByText('The deal moves to South')).toContainText('You will be North.');
  await button(page, 'Next hand').tap();
  await expect(page).toHaveURL(/seat=N/);
  const deal = new URL(page.url()).searchParams.get('deal');
  expect(deal).not.toBe(lost.setup.deal);
  await expect(button(page, /^Pass right/)).toBeVisible();
  await page.goBack();
  await button(page, 'Next hand').tap();
  await expect(page).toHaveURL(new RegExp(`deal=${deal}`));

  const next = handOf(deal, { seat: 'N' });
  const last = choicesIn(next).slice(-2);
  await skipTo(page, next, last[0]);
  await playTurns(page, last);
  const carried = { E: gains.S, S: gains.W, W: gains.N, N: gains.E };
  await expectResult(
    page,
    next,
    bySeat((seat) => carried[seat] + next.outcome.gains[seat]),
  );
  await page.goto('/rules/');
  await page.goto('/practice/');
  await expect(payments(page).getByRole('columnheader', { name: '2 hands' })).toBeVisible();
});

test('the wall runs out, and nobody pays', async ({ page }) => {
  const hand = findHand(41, ({ end }) => !end.win);
  await playTheLast(8, page, hand);
  await expect(result(page)).toHaveText('Wall game. The wall ran out with no winner, so nobody pays.');
  await expectResult(page, hand, { E: 0, S: 0, W: 0, N: 0 });
});

test(
  'she plays Classic from the deal, and wins with a flower, a kong and a sequence',
  { tag: '@journey' },
  async ({ page }) => {
    test.slow();
    const hand = findHand(
      666,
      ({ end: { win, board } }) =>
        win?.seat === 'N' &&
        board.bonus.N.some((tile) => tile.startsWith('F')) &&
        ['kong', 'sequence'].every((kind) => board.exposures.N.some((group) => group.kind === kind)),
      { variant: 'classic', seat: 'N' },
    );
    await sitDown(page, hand);
    await playFromTheDeal(page, hand);

    await expect(result(page)).toContainText('Mahjong! You win.');
    await expectResult(page, hand);
    await expect(winningHand(page).getByText(/^Kong/).first()).toBeVisible();
    await expect(
      winningHand(page)
        .getByText(/^Sequence, exposed/)
        .first(),
    ).toBeVisible();
    await expect(
      winningHand(page)
        .getByRole('row', { name: /: Flower \d/ })
        .first(),
    ).toBeVisible();

    // The deal passes left, which is to North.
    await expect(page.getByText('The deal moves to you')).toContainText('You will be East.');
    await button(page, 'Next hand').tap();
    await expect(page).toHaveURL(/\?game=classic&deal=(?!hand-)[^&]+$/);
  },
);
