// Plays a whole hand by taps. The engine plays it first, with a computer player in her seat, and the screen must keep step.
import { isDeepStrictEqual } from 'node:util';
import { logOf, nextView, openLog, turnsOf, withMove } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { writeMoves } from '#engine/move-text.ts';
import { outcomeOf } from '#engine/play/outcome.ts';
import { soundCalls } from '#engine/play/slips.ts';
import { SEATS } from '#engine/seats.ts';
import { newGame } from '#engine/setup.ts';
import { tileName } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { inVariant, linkToSeating } from '#links/game.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { moveFor } from '#players/strategy.ts';
import { playedCardRecord } from '#storage/played-cards.ts';
import { gameId, ONLY } from '#storage/records.ts';
import { callOffers, exchangeOffers, setOffers } from '#teaching/narration/offers.ts';
import { capitalized, whose } from '#teaching/narration/words.ts';
import { CONTENT } from '../content.ts';
import { expect } from './fixtures.ts';
import { button, rack, tileButton } from './player.ts';

export const PHONE = { width: 390, height: 664 };

const STEPS = { draw: 'drawing', discard: 'discarding', answer: 'answering' };

function playWhile(phase, log, { seat, variant }) {
  while (log.game.phase === phase) {
    const view = nextView(log, seat);
    log = withMove(log, moveFor(view, OPPONENTS[variant]));
  }
  return log;
}

/** A deal played to its end. Each of her `turns` says how many moves of the play came before it. */
export function handOf(deal, { variant = 'modern', seat = 'E' } = {}) {
  const tableRules = { blind: 'arriving', emptySeat: false, mush: false };
  const setup = inVariant({ card: CONTENT.practiceCard, tableRules, deal, seat }, variant);
  const charleston = playWhile('charleston', openLog(newGame(setup)), setup);
  const play = playWhile('play', logOf(charleston.game, []), setup);
  const turns = turnsOf(play, seat).map((turn) => ({ ...turn, at: play.moves.indexOf(turn.move) }));
  const end = viewOf(play.game, seat);
  return { setup, charleston, play, turns, end, outcome: outcomeOf(end) };
}

/** Starts at a deal known to be short, and looks further only if the card or the players have changed. */
export function findHand(first, fits, seating) {
  for (let number = first; number < first + 2000; number++) {
    const hand = handOf(`hand-${number}`, seating);
    if (fits(hand)) return hand;
  }
  throw new Error(`No deal fits ${fits}`);
}

/** With the usual setting, the table lets every other discard go for her. */
export const isAsked = ({ view }) =>
  view.task !== 'answer' || legalMoves(view, 'mahjong').length + soundCalls(view).length > 0;

/** Her calls that could be made with more than one set of tiles. */
export const isOneOfSeveralCalls = ({ view, move }) =>
  move.type === 'call' && callOffers(view, []).offers.length > 1;

export const choicesIn = ({ turns }) => turns.filter(isAsked);

const keyOf = (kind, id) => `charleston-coach:3:${kind}:${id}`;

/** Saves a record before the page first loads, and leaves it alone on a reload. */
const saveFirst = (page, kind, id, value) =>
  page.addInitScript(
    ([key, record]) => void (localStorage[key] ??= JSON.stringify({ ...record, at: Date.now() })),
    [keyOf(kind, id), { kind, id, value }],
  );

const progressTo = ({ charleston, play }, { at }) => ({
  moves: writeMoves([...charleston.moves, ...play.moves.slice(0, at)]),
  stage: 'play',
});

/** Opens the hand as a game saved at one of her turns, or with none at the deal. The others do not pause. */
export async function sitDown(page, hand, turn, { site = '/', ...settings } = {}) {
  const seating = { setup: hand.setup, test: false };
  await saveFirst(page, 'play-settings', ONLY, { pause: 0, asks: 'if-able', isAloud: false, ...settings });
  if (turn) {
    const { card, ...setup } = hand.setup;
    const played = playedCardRecord(card);
    await saveFirst(page, played.kind, played.id, played.value);
    const game = {
      setup,
      cardId: played.id,
      test: false,
      slips: [],
      isOver: false,
      ...progressTo(hand, turn),
    };
    await saveFirst(page, 'game', gameId(hand.setup), game);
  }
  await page.goto(`${site}practice/?${new URLSearchParams(linkToSeating(seating))}`);
}

/** Moves a game that the table has saved on to one of her turns, and keeps the rest of its record. */
export async function skipTo(page, hand, turn) {
  await page.evaluate(
    ([key, progress]) => {
      const record = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...record, value: { ...record.value, ...progress } });
    },
    [keyOf('game', gameId(hand.setup)), progressTo(hand, turn)],
  );
  await page.reload();
}

const tap = (control) => control.tap();
export const control = (page, name) => button(page.locator('.frame-foot .choices'), name);
export const result = (page) => page.getByRole('status', { name: 'Result' });
export const chosenTiles = (page) => rack(page).and(page.locator('[aria-pressed=true]'));

export async function chooseTiles(page, tiles, press = tap) {
  for (const tile of tiles)
    await press(
      tileButton(page.getByRole('group', { name: 'Your rack' }), tileName(tile))
        .and(page.locator('[aria-pressed=false]'))
        .first(),
    );
}

function tableOnScreen() {
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const drawn = (selector, scope) => all(`${selector} [data-tile]`, scope).map(({ dataset }) => dataset.tile);
  const counted = all('.table-top [data-count]').flatMap((place) =>
    Array(+place.dataset.count).fill(drawn('', place)[0]),
  );
  return {
    step: document.querySelector('[data-step]')?.dataset.step,
    wall: Number(/(\d+) tiles? left/.exec(document.querySelector('.bar-progress')?.textContent)?.[1]),
    rack: drawn('[aria-label="Your rack"] > button').sort(),
    discards: [...counted, ...drawn('.latest')].sort(),
    exposures: Object.fromEntries(
      all('.table-frame .exposures').map((shown) => [shown.ariaLabel, drawn('', shown).sort()]),
    ),
  };
}

/** The tiles that a seat has laid face up. */
export const laidDown = ({ exposures, bonus }, seat) => [
  ...exposures[seat].flatMap(({ tiles }) => tiles),
  ...bonus[seat],
];

/** Waits until the screen shows this turn of hers: the step, the wall, her rack and all that is face up. */
export function expectTurn(page, { view: { task, wall, rack: tiles, board, seat: hers } }) {
  const exposures = Object.fromEntries(
    SEATS.map((seat) => [`${capitalized(whose(seat, hers))} exposures`, laidDown(board, seat).sort()]).filter(
      ([, shown]) => shown.length > 0,
    ),
  );
  return expect
    .poll(() => page.evaluate(tableOnScreen), { intervals: [25], timeout: 30_000 })
    .toEqual({
      step: STEPS[task],
      wall,
      rack: tiles.toSorted(),
      discards: board.discards.toSorted(),
      exposures,
    });
}

/** The table lists its offers unless there is only one, or the coach is showing one of them. */
async function takeOffer(page, name, offers, move, press) {
  await expect(page.locator('.words[aria-busy=true]')).toHaveCount(0);
  const isLed = (await page.locator('.frame-foot .primary', { hasText: name }).count()) > 0;
  await press(control(page, name));
  if (offers.length === 1 || isLed) return;
  const at = offers.findIndex((offer) => isDeepStrictEqual(offer.move, move));
  expect(at, `${name} should offer ${JSON.stringify(move)}`).toBeGreaterThanOrEqual(0);
  await press(page.locator('.offer').nth(at));
}

export async function takeTurn(page, { view, move }, press = tap) {
  switch (move.type) {
    case 'discard':
      await chooseTiles(page, [move.tile], press);
      await press(control(page, /^Discard ./));
      if (move.tile === 'J' && (await button(page, 'Discard it anyway').count()) > 0)
        await press(button(page, 'Discard it anyway'));
      return;
    case 'call': {
      const { offers } = callOffers(view, []);
      const chosen = offers.length === 1 && isDeepStrictEqual(offers[0].move, move) ? [] : move.tiles;
      await chooseTiles(page, chosen, press);
      return takeOffer(page, 'Call', callOffers(view, chosen).offers, move, press);
    }
    case 'exchange':
      return takeOffer(page, 'Exchange', exchangeOffers(view), move, press);
    case 'kong':
    case 'add':
      return takeOffer(page, 'Kong', setOffers(view), move, press);
    default:
      return press(control(page, { draw: 'Draw', 'let-go': 'Let it go', mahjong: 'Mahjong' }[move.type]));
  }
}

export async function playTurns(page, turns, press = tap) {
  for (const turn of turns) {
    await expectTurn(page, turn);
    await takeTurn(page, turn, press);
  }
}

async function tapFaceDown(page, positions, press) {
  for (const position of positions) await press(tileButton(page, `Face-down tile ${position + 1}`));
}

/** Makes her moves of the Charleston, up to where the table offers "Play on". */
export async function playCharleston(page, { charleston, setup }, press = tap) {
  const settle = async () => {
    await expect(page.locator('.table-frame:not([data-busy]) .choices')).toBeVisible();
    if ((await button(page, 'Go on').count()) > 0) await press(button(page, 'Go on'));
  };
  for (const { move } of turnsOf(charleston, setup.seat)) {
    await settle();
    if (move.type === 'pass') {
      await tapFaceDown(page, move.blind, press);
      await chooseTiles(page, move.tiles, press);
    }
    const name = {
      pass: /^Pass /,
      look: /^(Look at|Leave)/,
      agree: 'Continue',
      stop: 'Stop',
      offer: ['None', 'One', 'Two', 'Three'][move.count],
    }[move.type];
    await press(button(page, name));
  }
  await settle();
}
