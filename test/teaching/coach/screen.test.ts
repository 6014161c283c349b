// Follows the coach through whole hands, and holds every sentence to the engine and to the rest of the screen.
import { expect, it } from 'vitest';
import { PANELS } from '#components/shared/hand/panels.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { sortTiles } from '#engine/tiles.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { adviceFor } from '#teaching/coach/advice.ts';
import { guidanceFor } from '#teaching/coach/guidance.ts';
import { handOfKey, handToShow } from '#teaching/coach/hand-key.ts';
import { isWorthTaking } from '#teaching/coach/judgment.ts';
import { playDeal } from '../../../bench/deals.ts';
import { sampleSize } from '../../samples.ts';
import { distanceTo, GAMES, playHand } from '../hands.ts';
import { after, expectMatch, expectTrue, handKeyed, keyOf, toGoOn } from './claims.ts';
import { CARDS, classicViews } from './views.ts';

const PANEL_OF = {
  pass: 'passing',
  look: 'looking',
  decide: 'deciding',
  offer: 'offering',
  draw: 'drawing',
  discard: 'discarding',
  answer: 'answering',
};
const LABELS = {
  pass: /^Pass to /,
  look: /^Look at /,
  agree: /^Continue$/,
  stop: /^Stop$/,
  offer: /^(None|One|Two|Three)$/,
  draw: /^Draw$/,
  'let-go': /^Let it go$/,
  call: /^Call$/,
  mahjong: /^Mahjong$/,
  exchange: /^Exchange$/,
  discard: /^Discard /,
  kong: /^Kong$/,
  add: /^Kong$/,
};

/** One button leads, and it makes the coach's move, after lifting the tiles if there are any to give. */
function expectOneJudgment(view, { move, tiles, faceDown }, pinned) {
  function leading(selection) {
    const coaching = { hints: true, blind: true, mush: false, showsTheWay: true };
    const { buttons } = PANELS[PANEL_OF[view.task]]({ view, turns: [], coaching, selection, advised: move });
    const leaders = buttons.filter(({ isPlain = buttons.length > 1 }) => !isPlain);
    expect(leaders).toHaveLength(1);
    expect(buttons.some(({ label }) => label === 'Mahjong')).toBe(
      view.phase === 'play' && legalMoves(view, 'mahjong').length > 0,
    );
    return leaders[0];
  }
  const isLifted = /pass|discard/.test(move.type) && tiles.length + faceDown.length > 0;
  const first = leading({ tiles: [], faceDown: [] });
  if (isLifted) expect(first.value).toEqual({ type: 'LIFT' });
  const { label, value } = isLifted ? leading({ tiles, faceDown }) : first;
  expect([label, value]).toEqual([expect.stringMatching(LABELS[move.type]), move]);
  if (view.task === 'answer') expect(isWorthTaking(view, pinned)).toBe(move.type !== 'let-go');
}

function expectCounts(view, { toGo, best }) {
  const counts = view.card
    .map((line) => [line.id, toGoOn(view, line)])
    .filter(([, count]) => count < Infinity);
  expect(toGo).toEqual(Object.fromEntries(counts));
  expect([...new Set(best)].filter((id) => id in toGo).slice(0, 4)).toEqual(best);
}

function expectRemembered(view, key) {
  const { line, groups } = handKeyed(view, key);
  const [match, [rack, exposed, gone]] = [handOfKey(view, key), after(view)];
  if (!match)
    return expect(
      (line.concealed && exposed.length > 0) || distanceTo(groups, rack, exposed, []) === Infinity,
    ).toBe(true);
  expect(keyOf(match)).toBe(key);
  expect(match.distance).toBe(distanceTo(groups, rack, exposed, gone));
  if (distanceTo(groups, rack, exposed, gone) < Infinity) expectMatch(match, rack, exposed, gone);
}

/** Until a tile has moved, the coach keeps its hand, and does not take back what it said could be spared. */
function expectSameMind(before, advice) {
  const said = `${before.words.join(' ')} ${advice.words.join(' ')} ${advice.asides.join(' ')}`;
  expect(keyOf(advice.hand), said).toBe(keyOf(before.hand));
  if (/(so keep passing|don’t need)\./.test(before.words.join(' '))) expect(said).not.toMatch(/must go/);
}

const isChoice = (view) =>
  view.task === 'discard' || (view.task === 'answer' && legalMoves(view, 'call').length > 0);

/** A learner who does as the coach says, and asks it as the practice table does. */
function follower(pinned) {
  let [earlier, last] = [];
  let asked = 0;
  return (view) => {
    if (view.phase === 'play' && !isChoice(view)) return adviceFor(view).move;
    const guidance = guidanceFor(view, { pinned, earlier });
    const { advice, aim } = guidance;
    const rack = String(sortTiles(view.rack));
    expectTrue(view, advice, { pinned, earlier });
    expectOneJudgment(view, advice, pinned);
    if (asked++ % 8 === 0) expectCounts(view, guidance);
    if (earlier) expectRemembered(view, earlier);
    expect(aim).toBe(advice.hand ? keyOf(advice.hand) : earlier);
    if (advice.hand && (!pinned || advice.hand.line.id === pinned))
      expect(keyOf(handToShow(view, aim, pinned))).toBe(aim);
    if (/agree|stop|offer/.test(last?.move.type) && last.rack === rack && view.phase === 'charleston')
      expectSameMind(last, advice);
    [earlier, last] = [aim, { ...advice, rack }];
    return advice.move;
  };
}

const BATCH = 10;
const BATCHES = Array.from({ length: sampleSize(10, 500) / BATCH }, (_, at) => at * BATCH);

for (const name of ['the practice card', 'another full card'])
  it.each(BATCHES)(
    `on ${name}, from hand %i, the coach says nothing untrue and the screen agrees`,
    (first) => {
      const card = CARDS[name];
      for (let number = first; number < first + BATCH; number++) {
        const pinned = number % 10 === 9 ? card[number % card.length].id : undefined;
        const players = { ...bySeat(() => OPPONENTS.modern), [SEATS[number % 4]]: follower(pinned) };
        playDeal(`screen-${number}`, card, players, number % 3 ? 'arriving' : 'across');
      }
    },
  );

it.each(GAMES)('after rash calls in the %s game, the main button and the coach still agree', (variant) => {
  for (let code = 0; code < sampleSize(4, 40); code++)
    for (const { view } of playHand(variant, code, 10))
      if (isChoice(view) || view.task === 'draw') expectOneJudgment(view, adviceFor(view));
});

it('the main button is the coach’s move from the first pass of a Classic hand, too', () => {
  for (const view of classicViews(sampleSize(2, 40))) expectOneJudgment(view, adviceFor(view));
});
