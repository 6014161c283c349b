import type { Card } from '../engine/card/card.ts';
import { openHands } from '../engine/card/tally.ts';
import type { SeatView } from '../engine/view.ts';
import { OPPONENTS } from '../players/opponents.ts';
import { moveFor } from '../players/strategy.ts';

/** The card comes once, and not with each view, so that the hands worked out from it are kept. */
export type Request = { card: Card } | { id: number; view: SeatView };

let card: Card = [];

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('card' in data) openHands((card = data.card), []);
  else postMessage({ id: data.id, move: moveFor({ ...data.view, card }, OPPONENTS[data.view.variant]) });
});
