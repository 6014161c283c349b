import { allow, forbid, type Ruling } from '../ruling.ts';
import { seatAt, type Direction, type Seat } from '../seats.ts';

export type Purpose = 'win' | 'set' | 'run' | 'pair';

export interface Claim {
  seat: Seat;
  purpose: Purpose;
}

export interface TurnRules {
  /** The way both turns and the deal travel. */
  direction: Direction;
  /** What a discard may be claimed for, strongest first. */
  priority: readonly Purpose[];
}

export const MODERN_TURNS: TurnRules = { direction: 'right', priority: ['win', 'set'] };
export const CLASSIC_TURNS: TurnRules = { direction: 'left', priority: ['win', 'set', 'run'] };

export const nextInTurn = (rules: TurnRules, seat: Seat): Seat => seatAt(seat, rules.direction);

/** Who gets a discard: the strongest claim, then the nearest in turn. */
export function winningClaim(rules: TurnRules, discarder: Seat, claims: readonly Claim[]): Claim | undefined {
  for (const purpose of rules.priority) {
    for (let seat = nextInTurn(rules, discarder); seat !== discarder; seat = nextInTurn(rules, seat)) {
      const claim = claims.find((each) => each.seat === seat && each.purpose === purpose);
      if (claim) return claim;
    }
  }
  return undefined;
}

export interface Call {
  purpose: Purpose;
  concealedHand: boolean;
  discardIsJoker: boolean;
}

export type CallRule =
  'joker-discarded' | 'card-concealed' | 'call-for-what' | 'call-for-pair' | 'call-for-run';

/** Whether a discard may be called in the modern game. */
export function judgeCall({ purpose, concealedHand, discardIsJoker }: Call): Ruling<CallRule> {
  if (discardIsJoker) return forbid('joker-discarded');
  if (!MODERN_TURNS.priority.includes(purpose))
    return forbid(purpose === 'run' ? 'call-for-run' : 'call-for-pair');
  if (concealedHand) return { legal: purpose === 'win', rule: 'card-concealed' };
  return allow('call-for-what');
}
