// What someone sees who watches the table with the words covered.
import { expect, test } from './fixtures.ts';
import { choicesIn, expectTurn, findHand, PHONE, sitDown, takeTurn } from './hand-player.ts';
import { button, chooseFaceDown, chooseOwn, makeMove } from './player.ts';

test.use({ viewport: PHONE, reducedMotion: 'no-preference' });

/** Notes each journey as it starts: what travels, and the nearest place to each of its stops. */
function noteJourneys() {
  window.journeys = [];
  const middle = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (stops, timing) {
    const [x, y] = middle(this);
    // A pass never touches the wall, though it may come to rest near it.
    const ignored = ['latest', this.matches('.pile') && 'wall'];
    const places = [...document.querySelectorAll('[data-spot]')].filter(
      ({ dataset }) => !ignored.includes(dataset.spot),
    );
    const route = stops.map(({ transform }) => {
      const [across, down] = transform.match(/-?[\d.]+(?=px)/g).map(Number);
      const distance = (place) => Math.hypot(middle(place)[0] - x - across, middle(place)[1] - y - down);
      return places.toSorted((a, b) => distance(a) - distance(b))[0].dataset.spot;
    });
    window.journeys.push(`${this.className.trim() || 'discard'}: ${[...new Set(route)].join(' ')}`);
    return animate.call(this, stops, timing);
  };
}

const journeys = (page) => page.evaluate(() => window.journeys.splice(0));
const arrows = (page) => page.locator('.table-top > svg:has(.arrow)');

async function passBlindToTheLeft(page) {
  await page.goto('/practice/?deal=tuesday-4');
  for (let move = 0; move < 4; move++) await makeMove(page);
  await journeys(page);
  await chooseFaceDown(page, 2);
  await chooseOwn(page, 1);
  await button(page, /^Pass /).click();
  await expect(button(page, /^Look at/)).toBeVisible();
}

test.beforeEach(({ page }) => page.addInitScript(noteJourneys));

test(
  'tiles come from the wall, go to the right, and arrive from the left',
  { tag: '@journey' },
  async ({ page }) => {
    await page.goto('/practice/?deal=tuesday-4');
    await expect(button(page, /^Pass /)).toBeVisible();
    expect((await journeys(page)).filter((each) => each.startsWith('tile-button: wall'))).toHaveLength(14);
    await makeMove(page);
    expect(await journeys(page)).toEqual(
      expect.arrayContaining(['pile: rack right', 'tray bottom: left bottom']),
    );
    await expect(arrows(page)).toHaveClass(['corner bottom right']);
    await makeMove(page);
    expect((await journeys(page)).filter((each) => each.startsWith('tile-button: bottom'))).toHaveLength(3);
  },
);

test('blind tiles come from the right, stop in front of the learner, and go on to the left', async ({
  page,
}) => {
  await passBlindToTheLeft(page);
  expect(await journeys(page)).toEqual(
    expect.arrayContaining(['pile: rack left', 'pile relayed: right bottom left']),
  );
});

test('with reduced motion nothing travels, and the arrows and marked tiles say the same', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await passBlindToTheLeft(page);
  expect(await journeys(page)).toEqual([]);
  await expect(arrows(page)).toHaveClass(['corner right bottom', 'corner bottom left']);
  await expect(page.locator('.piles.left .relayed > .back')).toHaveCount(2);
});

test('a called tile goes into an exposure, and a drawn one comes from the wall', async ({ page }) => {
  const isCall = ({ move }) => move.type === 'call';
  const hand = findHand(71, (each) => each.turns.some(isCall));
  const turns = choicesIn(hand);
  const from = turns.findIndex(isCall) - 2;
  await sitDown(page, hand, turns[from], { pause: 100 });
  for (const turn of turns.slice(from, from + 3)) {
    await expectTurn(page, turn);
    await takeTurn(page, turn);
  }
  await expectTurn(page, turns[from + 3]);
  const seen = await journeys(page);
  for (const journey of [
    /^tile-button: wall/,
    /^discard: rack/,
    /^drawn tile back: wall/,
    /^exposure: (left|top|right) rack/,
  ])
    expect(seen).toContainEqual(expect.stringMatching(journey));
});
