// The computer players think in a worker, which is given nothing but the view of the seat that is to move.
import type { Card } from '../engine/card/card.ts';
import type { Move } from '../engine/game.ts';
import type { SeatView } from '../engine/view.ts';
import type { Request } from './opponents.worker.ts';

let seated: { worker: Worker; card?: Card } | undefined;
let asked = 0;
const waiting = new Map<number, { resolve: (move: Move) => void; reject: (error: Error) => void }>();

function startWorker(): Worker {
  const worker = new Worker(new URL('./opponents.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data: { id, move } }: MessageEvent<{ id: number; move: Move }>) => {
    waiting.get(id)?.resolve(move);
    waiting.delete(id);
  };
  // The next request starts another.
  worker.onerror = () => {
    worker.terminate();
    seated = undefined;
    waiting.forEach(({ reject }) => reject(new Error('The computer players did not answer.')));
    waiting.clear();
  };
  return worker;
}

/** Call it early, and they have read the card by the time that she first passes. */
export function seatOpponents(card: Card): Worker {
  seated ??= { worker: startWorker() };
  if (seated.card !== card) seated.worker.postMessage({ card } satisfies Request);
  seated.card = card;
  return seated.worker;
}

export const askOpponent = (view: SeatView): Promise<Move> =>
  new Promise((resolve, reject) => {
    waiting.set(++asked, { resolve, reject });
    seatOpponents(view.card).postMessage({ id: asked, view: { ...view, card: [] } } satisfies Request);
  });
