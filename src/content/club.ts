import type { TableRules } from '../engine/table-rules.ts';

/** Hosting the site for a club? These are the table rules a visitor starts with. */
export const CLUB_TABLE_RULES: TableRules = {
  blind: 'arriving',
  emptySeat: false,
  mush: false,
};
