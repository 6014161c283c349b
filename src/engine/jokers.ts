import { allow, forbid, type Ruling } from './ruling.ts';
import { allAlike, naturals, type Tile } from './tiles.ts';

export type GroupRule = 'joker-groups' | 'joker-limit' | 'joker-in-pair' | 'joker-in-news-or-year';

/** Whether a group on the card, written in natural tiles, may have jokers stand in it. */
export const takesJokers = (group: readonly Tile[]): boolean => group.length >= 3 && allAlike(group);

/** Judges the jokers in one group of the modern game. */
export function judgeGroup(group: readonly Tile[]): Ruling<GroupRule> {
  const real = naturals(group);
  const jokers = group.length - real.length;
  if (jokers === 0) return allow('joker-groups');
  if (takesJokers(group.map((tile) => (tile === 'J' ? (real[0] ?? tile) : tile)))) {
    return allow(jokers > 1 ? 'joker-limit' : 'joker-groups');
  }
  return forbid(group.length < 3 ? 'joker-in-pair' : 'joker-in-news-or-year');
}

export interface Exchange {
  exposure: Tile[];
  /** The tile offered. Offering a joker asks for a natural tile back. */
  give: Tile;
  from: 'rack' | 'discard';
  moment: 'after-drawing' | 'before-drawing' | 'another-turn';
  /** `dead` is a good exposure made before its owner's hand died. */
  owner: 'opponent' | 'self' | 'dead';
}

const OWNER_RULES = {
  opponent: 'joker-exchange',
  self: 'joker-exchange-own',
  dead: 'joker-exchange-dead-hand',
} as const;

export type ExchangeRule =
  | (typeof OWNER_RULES)[Exchange['owner']]
  | 'joker-exchange-when'
  | 'joker-exchange-too-early'
  | 'joker-exchange-discard'
  | 'joker-exchange-reverse';

export function judgeExchange({ exposure, give, from, moment, owner }: Exchange): Ruling<ExchangeRule> {
  if (give === 'J') return forbid('joker-exchange-reverse');
  if (from === 'discard') return forbid('joker-exchange-discard');
  if (moment === 'before-drawing') return forbid('joker-exchange-too-early');
  if (moment === 'another-turn') return forbid('joker-exchange-when');
  if (!exposure.includes('J') || !exposure.includes(give)) return forbid('joker-exchange');
  return allow(OWNER_RULES[owner]);
}
