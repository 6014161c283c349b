import type { Sheets } from '#components/ui/use-sheets.ts';
import type { Place } from '#storage/bookmark.ts';
import type { ValueOf } from '#storage/records.ts';
import type { Later } from './use-later.ts';
import type { RackControl } from './use-rack.ts';

export type SavedGame = ValueOf<'game'>;

/** What stays with her from the deal to the end of the hand, whichever phase is on the table. */
export interface Desk {
  hints: boolean;
  /** What sets this game apart from the usual one, to show on the felt. */
  labels: string[];
  rack: RackControl;
  sheets: Sheets;
  /** Undefined until it has loaded. */
  later?: Later;
  /** The card has a place of its own beside the table. */
  isRoomy: boolean;
  isCoached: boolean;
  setCoached: (isCoached: boolean) => void;
  /** The id of the line that she is playing. */
  pinned?: string;
  pin: (id?: string) => void;
  read: Place<'game'>['read'];
  /** Saves these parts of the game, and says whether this page was still the one to do so. */
  keep: (change: Partial<SavedGame>) => boolean;
}
