import { BLIND_PASS } from './blind-pass.ts';
import { COMPLETE_HANDS } from './complete-hands.ts';
import { COURTESY_PASS } from './courtesy-pass.ts';
import { EVERY_PASS } from './every-pass.ts';
import { EXCHANGE_LIMITS } from './exchange-limits.ts';
import { JOKER_EXCHANGE } from './joker-exchange.ts';
import { JOKERS } from './jokers.ts';
import { MISTAKES } from './mistakes.ts';
import { ORDER } from './order.ts';
import { STOPPING } from './stopping.ts';
import { STRATEGY } from './strategy.ts';

export const PASSING_RULES = {
  ...ORDER,
  ...EVERY_PASS,
  ...BLIND_PASS,
  ...STOPPING,
  ...COMPLETE_HANDS,
  ...MISTAKES,
  ...COURTESY_PASS,
  ...JOKERS,
  ...JOKER_EXCHANGE,
  ...EXCHANGE_LIMITS,
  ...STRATEGY,
};
