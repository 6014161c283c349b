import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { callerOf } from '#browser/workers/calls.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A caller whose workers take this long over each answer. */
function slowCaller(seconds: number) {
  return callerOf<{ job: (input?: string) => string }>(() => {
    const worker = {
      onmessage: undefined,
      terminate: () => (worker.onmessage = undefined),
      postMessage: ({ id }) =>
        id && setTimeout(() => worker.onmessage?.({ data: { id, answer: 'done' } }), seconds * 1000),
    };
    return worker as unknown as Worker;
  });
}

async function outcomeOf(caller: ReturnType<typeof slowCaller>): Promise<string> {
  const outcome = caller.ask('job', [], undefined).catch(() => 'lost');
  await vi.advanceTimersByTimeAsync(100_000);
  return outcome;
}

test('a silent worker is given up on, and the next is given longer', async () => {
  const caller = slowCaller(20);
  expect([await outcomeOf(caller), await outcomeOf(caller)]).toEqual(['lost', 'done']);
});

test('an answer is known once it has come, and only for its own card and question', async () => {
  const [caller, card] = [slowCaller(1), []];
  void caller.ask('job', card, 'this');
  expect(caller.known('job', card, 'this')).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1000);
  expect(caller.known('job', card, 'this')).toBe('done');
  expect([caller.known('job', card, 'that'), caller.known('job', [], 'this')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await caller.ask('job', card, 'this')).toBe('done');
});

test('a worker that has answered is no longer watched', async () => {
  expect(await outcomeOf(slowCaller(1))).toBe('done');
  expect(vi.getTimerCount()).toBe(0);
});
