import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.ts';
import { itemAt } from './item-at.ts';

type Shuffled<Items extends readonly unknown[]> = { -readonly [At in keyof Items]: Items[number] };

export interface Random {
  /** A whole number, both ends included. */
  int(min: number, max: number): number;
  coin(): boolean;
  pick<T>(items: readonly T[]): T;
  /** A tuple keeps its length. */
  shuffle<Items extends readonly unknown[] | []>(items: Items): Shuffled<Items>;
}

/** The same text gives the same numbers everywhere. Deal codes are public, so this must never change. */
export function seeded(seed: string): Random {
  const generator = xoroshiro128plus(hash(seed));
  // Similar seeds start out alike; a jump parts them.
  generator.jump();
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    coin: () => int(0, 1) === 1,
    pick: (items) => itemAt(items, int(0, items.length - 1)),
    shuffle<Items extends readonly unknown[]>(items: Items) {
      const mixed = [...items];
      for (let last = mixed.length - 1; last > 0; last--) {
        const other = int(0, last);
        [mixed[last], mixed[other]] = [mixed[other], mixed[last]];
      }
      return mixed as Shuffled<Items>;
    },
  };
}

export const MAX_CODE_LENGTH = 60;

/** A deal or round code as typed: letter case and spare spaces do not matter. */
export const tidyCode = (code: string): string =>
  code.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
