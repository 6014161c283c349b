import { CALLS } from './calls.ts';
import { CARD } from './card.ts';
import { COMPETING_CALLS } from './competing-calls.ts';
import { DEAD_HANDS } from './dead-hands.ts';
import { DEAL } from './deal.ts';
import { DISCARDS } from './discards.ts';
import { EXPOSURES } from './exposures.ts';
import { FALSE_WINS } from './false-wins.ts';
import { PAYMENTS } from './payments.ts';
import { PLAYERS } from './players.ts';
import { SEATS } from './seats.ts';
import { TABLE_RULES } from './table-rules.ts';
import { TILES } from './tiles.ts';
import { TURNS } from './turns.ts';
import { WALL_GAMES } from './wall-games.ts';

export const PLAY_RULES = {
  ...TILES,
  ...SEATS,
  ...DEAL,
  ...TURNS,
  ...PLAYERS,
  ...CALLS,
  ...COMPETING_CALLS,
  ...EXPOSURES,
  ...DISCARDS,
  ...DEAD_HANDS,
  ...FALSE_WINS,
  ...PAYMENTS,
  ...WALL_GAMES,
  ...CARD,
  ...TABLE_RULES,
};
