import type { BrokenRule } from './broken-rules.ts';
import { CLASSIC } from './classic/play.ts';
import type { Common, MoveOf } from './game.ts';
import type { TurnRules } from './play/claims.ts';
import type { Finish, Holding } from './play/holding.ts';
import { MODERN } from './play/modern.ts';
import type { Tile } from './tiles.ts';
import type { Variant } from './variant-names.ts';
import type { AnswerView, PlayView } from './view.ts';

/** What differs from one game to another. The phases ask here, and never by name. */
export interface VariantRules {
  set(): Tile[];
  turns: TurnRules;
  /** How many tiles are held back from ordinary draws. */
  deadWall: number;
  replacementsFor(groupSize: number): number;
  /** Judges the group that a call would make. The caller is known to hold the tiles. */
  callFault(view: AnswerView, move: MoveOf<'call'>): BrokenRule | null;
  setFault(view: PlayView, move: MoveOf<'kong' | 'add'>): BrokenRule | null;
  /** Whether the tiles have a winning shape, whatever they are worth. */
  isComplete(holding: Holding): boolean;
  winFault(finish: Finish): BrokenRule | null;
}

export const VARIANTS: Record<Variant, VariantRules> = { modern: MODERN, classic: CLASSIC };

/** How many tiles are left to draw. */
export const liveWall = ({ variant, wall }: Common): number =>
  Math.max(0, wall.length - VARIANTS[variant].deadWall);
