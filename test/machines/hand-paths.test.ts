// Walks the hand chart itself, with no clock and no workers, and checks every state that it reaches.
import { expect, it } from 'vitest';
import { initialTransition } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { nextView } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { soundCalls } from '#engine/play/slips.ts';
import { learnerView } from '#machines/hand-context.ts';
import { handMachine, handProgressOf } from '#machines/hand.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { moveFor } from '#players/strategy.ts';
import { dealt } from '../engine/play/helpers.ts';

const isAsked = (view) => legalMoves(view, 'mahjong').length + soundCalls(view).length > 0;
const pacing = (isHeld) => ({ pause: 1, isHeld, isAsked });
const play = (view) => moveFor(view, OPPONENTS.modern);

/** All that can happen next: a move, a pause that ends, or a computer player who answers or fails. */
function eventsIn(state) {
  const { log, seat } = state.context;
  const [actorId] = Object.keys(state.children);
  if (!state.context.pacing) return [{ type: 'PACE', pacing: pacing(false) }];
  if (actorId)
    return [
      { type: `xstate.done.actor.${actorId}`, output: play(nextView(log, seat)) },
      { type: `xstate.error.actor.${actorId}`, error: new Error('No worker') },
    ];
  const view = learnerView(state.context);
  // An offer of none leaves nothing to look at.
  const own = view.task === 'wait' ? [] : [{ ...play(view), ...(view.task === 'offer' && { count: 0 }) }];
  return [
    ...own,
    { type: 'GO_ON' },
    { type: 'RETRY' },
    { type: 'xstate.after.pause.hand.play.watching' },
  ].filter((event) => state.can(event));
}

const nameOf = ({ value }) => JSON.stringify(value).match(/\w+/g).join('.');

it('reaches every screen of a hand, and each reopens from its save as it was', () => {
  const reached = new Set();
  for (const [code, seat] of [
    ['paths-1', 'E'],
    ['paths-2', 'S'],
    ['paths-3', 'W'],
  ]) {
    const input = { game: dealt('modern', code), seat };
    const serializeState = (state) =>
      `${nameOf(state)} ${state.context.log.moves.length} ${!!state.context.pacing}`;
    for (const { state } of getShortestPaths(handMachine, { input, events: eventsIn, serializeState })) {
      reached.add(nameOf(state));
      // A page sets the pace afresh, and asks the computer players again.
      if (/waiting|stalled|play.(watching|answering)/.test(nameOf(state))) continue;
      const [reopened] = initialTransition(handMachine, { ...input, progress: handProgressOf(state) });
      expect([reopened.value, reopened.context.log.game]).toEqual([state.value, state.context.log.game]);
    }
  }
  expect([...reached].sort()).toEqual([
    ...['deciding', 'done', 'looking', 'offering', 'passing', 'stalled', 'waiting', 'watching'].map(
      (name) => `charleston.${name}`,
    ),
    'over',
    ...['answering', 'discarding', 'drawing', 'stalled', 'waiting', 'watching'].map((name) => `play.${name}`),
  ]);
});
