export interface Opening {
  players: 3 | 4;
  eastComplete: boolean;
  /** The table rule that has three players pass with the empty seat. */
  emptySeat: boolean;
}

export type AfterTheDeal =
  | { next: 'east-wins'; rule: 'heavenly-hand' }
  | { next: 'east-discards'; rule: 'three-players' }
  | { next: 'charleston'; rule: 'first-charleston-required' | 'empty-seat' };

/** What follows the deal. */
export function whatFollowsTheDeal({ players, eastComplete, emptySeat }: Opening): AfterTheDeal {
  if (eastComplete) return { next: 'east-wins', rule: 'heavenly-hand' };
  if (players === 4) return { next: 'charleston', rule: 'first-charleston-required' };
  return emptySeat
    ? { next: 'charleston', rule: 'empty-seat' }
    : { next: 'east-discards', rule: 'three-players' };
}
