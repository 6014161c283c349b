import { expect, it } from 'vitest';
import { COACH } from '../../src/players/coach.ts';
import { playOn } from '../../src/players/play-on.ts';
import { adviceFor } from '../../src/teaching/advice.ts';
import { viewOf } from '../../src/engine/view.ts';
import { deal } from '../../src/engine/deal.ts';
import { holdsAll, without } from '../../src/engine/tiles.ts';
import { allPass, at, open } from '../engine/charleston/helpers.ts';

// Two tiles from Weather Vane, with two to spare.
const CLOSE = 'N N N N E E E W W W S S 3D 7C';

it('says "none of your three best hands" only when it is true', () => {
  let said = 0;
  for (let code = 0; code < 100; code++) {
    const view = viewOf(open(deal(String(code)), 'arriving'), 'S');
    const { hands, tiles, words } = adviceFor(view);
    expect(tiles).toHaveLength(3);
    expect(tiles).not.toContain('J');
    if (!words[0].startsWith('These fit none')) continue;
    said++;
    for (const { used } of hands) expect(holdsAll(without(view.rack, tiles), used)).toBe(true);
  }
  expect(said).toBeGreaterThan(30);
});

it('suggests a blind pass or a stop to a close hand, under either table rule', () => {
  const advice = (game) => adviceFor(viewOf(game, 'E'));
  expect(advice(at('first-left', CLOSE))).toMatchObject({
    tiles: expect.arrayContaining(['3D', '7C']),
    faceDown: [0],
  });
  expect(advice(at('second-left', CLOSE)).words[0]).toContain('a stop is worth considering');
  const beforeLooking = allPass(at('first-across', '1B 2B 3B N N N N E E E W W W S', 'across'));
  expect(advice(beforeLooking).words[0]).toContain('A blind pass is worth considering: leave three');
});

it('has computer players go blind, stop and offer fewer when their hands call for it', () => {
  const others = { spare: () => 3, choose: COACH.choose };
  const { moves } = playOn(
    at('first-left', CLOSE),
    { E: COACH, S: others, W: others, N: others },
    ({ phase }) => phase !== 'charleston',
  );
  expect(moves.filter(({ seat, type }) => seat === 'E' && type !== 'look').slice(0, 3)).toMatchObject([
    { type: 'pass', blind: [0] },
    { type: 'stop' },
    { type: 'offer', count: expect.toSatisfy((count) => count < 3) },
  ]);
});
