import { BLIND_PASS } from './blind-pass.ts';
import { CALLING } from './calling.ts';
import { CARD } from './card.ts';
import { CLASSIC } from './classic.ts';
import { COURTESY } from './courtesy.ts';
import { DEAD_HANDS } from './dead-hands.ts';
import type { WrittenItem } from './item.ts';
import { JOKERS } from './jokers.ts';
import { PASSING } from './passing.ts';
import { PAYMENTS } from './payments.ts';
import { STOPPING } from './stopping.ts';

export const WRITTEN: WrittenItem[] = [
  ...PASSING,
  ...BLIND_PASS,
  ...STOPPING,
  ...COURTESY,
  ...JOKERS,
  ...CALLING,
  ...DEAD_HANDS,
  ...PAYMENTS,
  ...CARD,
  ...CLASSIC,
];
