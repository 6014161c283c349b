import { CLASSIC_CHARLESTON } from './charleston.ts';
import { CLASSIC_END_OF_HAND } from './end-of-hand.ts';
import { CLASSIC_FLOWERS } from './flowers.ts';
import { HISTORY } from './history.ts';
import { CLASSIC_JOKERS } from './jokers.ts';
import { CLASSIC_MELDS } from './melds.ts';
import { CLASSIC_OVERVIEW } from './overview.ts';
import { CLASSIC_SCORING } from './scoring.ts';
import { SCORING_1920S } from './scoring-1920s.ts';
import { CLASSIC_SETUP } from './setup.ts';
import { CLASSIC_SPECIAL_HANDS } from './special-hands.ts';
import { CLASSIC_TILES } from './tiles.ts';
import { CLASSIC_TURNS } from './turns.ts';
import { CLASSIC_WINNING } from './winning.ts';

export const CLASSIC_RULES = {
  ...CLASSIC_OVERVIEW,
  ...CLASSIC_TILES,
  ...CLASSIC_MELDS,
  ...CLASSIC_JOKERS,
  ...CLASSIC_SETUP,
  ...CLASSIC_CHARLESTON,
  ...CLASSIC_TURNS,
  ...CLASSIC_FLOWERS,
  ...CLASSIC_WINNING,
  ...CLASSIC_SPECIAL_HANDS,
  ...CLASSIC_SCORING,
  ...SCORING_1920S,
  ...CLASSIC_END_OF_HAND,
  ...HISTORY,
};
