import { expect, it } from 'vitest';
import { paymentsFor } from '#engine/play/payments.ts';
import { playersAt } from '#teaching/narration/counter-stages.ts';
import { whoPays } from '#teaching/narration/payment-words.ts';

it.each([
  [4, 'discard', 'the discarder pays 50, the other two pay 25 each'],
  [3, 'discard', 'the discarder pays 50, the other player pays 25'],
  [4, 'self-pick', 'all three pay 50'],
  [3, 'self-pick', 'both other players pay 50'],
  [4, 'misnamed', 'the player who misnamed it pays 100, nobody else pays'],
])('with %i players and a %s win, %s', (players, how, words) =>
  expect(whoPays(paymentsFor({ value: 25, players, how })).join(', ')).toBe(words),
);

const CHARLESTON = 'first-right first-across first-left deciding courtesy east-discards';

it.each([
  [CHARLESTON, 4],
  ['first-right east-wins', 4],
  ['first-right three-players', 3],
  ['first-right three-players first-right east-wins', 3],
  [`first-right three-players ${CHARLESTON}`, 4],
  [`first-right empty-seat ${CHARLESTON}`, 3],
  [`first-right empty-seat ${CHARLESTON} ${CHARLESTON}`, 3],
])('after %s the counter bills a table of %i', (steps, players) =>
  expect(playersAt(steps.split(' '))).toBe(players),
);
