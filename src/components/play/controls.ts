import { legalMoves } from '../../engine/legal-moves.ts';
import { tileName, type Tile } from '../../engine/tiles.ts';
import type { PlayView } from '../../engine/view.ts';
import type { PlayEvent } from '../../machines/play.ts';
import type { Chance } from '../../players/strategy.ts';
import { callOffers, exchangeOffers, setOffers, type Offer } from '../../teaching/chances.ts';

export interface Control {
  label: string;
  /** With neither, it cannot be used now. */
  event?: PlayEvent;
  /** A tap lists these for her to choose from. */
  offers?: Offer[];
  isUrged?: boolean;
}

/** The buttons under her rack. The main one and Mahjong never change places. */
export interface Controls {
  main: Control;
  others: Control[];
  mahjong?: Control;
}

interface Situation {
  view: PlayView;
  /** The tiles that she has chosen on her rack. */
  chosen: Tile[];
  /** Whether to point out a win. */
  hints: boolean;
  /** The calls to point out. */
  useful: Chance[];
}

function withMahjong({ view, hints }: Situation, main: Control, others: Control[]): Controls {
  const isUrged = hints && legalMoves(view, 'mahjong').length > 0;
  const mahjong = { label: 'Mahjong', event: { type: 'mahjong', seat: view.seat }, isUrged } as const;
  return { main: { ...main, isUrged: main.isUrged && !isUrged }, others, mahjong };
}

function exchangeControl(view: PlayView): Control[] {
  const offers = exchangeOffers(view);
  if (offers.length > 1) return [{ label: 'Exchange', offers }];
  return offers.map(({ move }) => ({ label: 'Exchange', event: move }));
}

function drawing({ view, chosen: [tile], hints }: Situation): Controls {
  const { seat } = view;
  // What she could wrongly do first is offered once she reaches for a tile, or always in a test.
  const early = exchangeOffers(view).some(({ tiles }) => !hints || tiles[0] === tile)
    ? exchangeControl(view)
    : [];
  const discard = tile ? [{ label: 'Discard', event: { type: 'discard', seat, tile } as const }] : [];
  return {
    main: { label: 'Draw', event: { type: 'draw', seat }, isUrged: true },
    others: [...early, ...discard],
  };
}

function discarding(situation: Situation): Controls {
  const { view, chosen } = situation;
  const [tile] = chosen;
  const sets = setOffers(view);
  const main: Control = tile
    ? {
        label: `Discard ${tileName(tile).replace(/ \(.*/, '')}`,
        event: { type: 'discard', seat: view.seat, tile },
        isUrged: true,
      }
    : { label: 'Discard' };
  return withMahjong(situation, main, [
    ...exchangeControl(view),
    ...(sets.length > 0 ? [{ label: 'Kong', offers: sets }] : []),
  ]);
}

function answering(situation: Situation): Controls {
  const { view, chosen, useful } = situation;
  if (view.task !== 'answer') return watching();
  const { offers, otherwise } = callOffers(view, chosen);
  const call = offers.length > 0 ? { label: 'Call', offers } : { label: 'Call', event: otherwise };
  // When a call would help, the choice is hers, and neither button leads.
  const letGo = { type: 'let-go', seat: view.seat } as const;
  return withMahjong(situation, { label: 'Let it go', event: letGo, isUrged: useful.length === 0 }, [call]);
}

const watching = (): Controls => ({ main: { label: 'The others are playing…' }, others: [] });

/** One for each state of the play machine that shows the table. */
export const CONTROLS = { drawing, discarding, answering, watching };
export type ControlsName = keyof typeof CONTROLS;
