import type { Move } from '#engine/game.ts';
import { tileName, type Tile } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import type { HandEvent } from '#machines/hand.ts';
import { callOffers, exchangeOffers, setOffers, type Offer } from '#teaching/narration/offers.ts';

export interface Control {
  label: string;
  /** With neither, it cannot be used now. */
  event?: HandEvent;
  /** A tap lists these to choose from. */
  offers?: Offer[];
  isUrged?: boolean;
}

/** The buttons under the rack. The main one and Mahjong never change places. */
export interface Controls {
  main: Control;
  others: Control[];
  mahjong?: Control;
}

interface Situation {
  view: PlayView;
  /** The tiles that are chosen on the rack. */
  chosen: Tile[];
  /** Whether to point out anything. */
  hints: boolean;
  /** From `advisedChance`. */
  advised?: Move;
}

const LABELS: Partial<Record<Move['type'], string>> = {
  call: 'Call',
  exchange: 'Exchange',
  kong: 'Kong',
  add: 'Kong',
};

/** The button for the coach's move is the only one that leads. */
function withMahjong({ view, advised }: Situation, main: Control, others: Control[]): Controls {
  return {
    main: { ...main, isUrged: main.isUrged && !advised },
    others: others.map((other) => ({ ...other, isUrged: advised && LABELS[advised.type] === other.label })),
    mahjong: {
      label: 'Mahjong',
      event: { type: 'mahjong', seat: view.seat },
      isUrged: advised?.type === 'mahjong',
    },
  };
}

function exchangeControl(view: PlayView): Control[] {
  const offers = exchangeOffers(view);
  if (offers.length > 1) return [{ label: 'Exchange', offers }];
  return offers.map(({ move }) => ({ label: 'Exchange', event: move }));
}

function drawing({ view, chosen: [tile], hints }: Situation): Controls {
  const { seat } = view;
  // A move made too early is offered once a tile is chosen, or always in a test.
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
  const { view, chosen, hints } = situation;
  if (view.task !== 'answer') return watching();
  const { offers, otherwise } = callOffers(view, chosen);
  const call = offers.length > 0 ? { label: 'Call', offers } : { label: 'Call', event: otherwise };
  const letGo = { type: 'let-go', seat: view.seat } as const;
  return withMahjong(situation, { label: 'Let it go', event: letGo, isUrged: hints }, [call]);
}

const watching = (): Controls => ({ main: { label: 'The others are playing…' }, others: [] });

/** One for each state of the hand chart's play that shows the table. */
export const CONTROLS = { drawing, discarding, answering, watching };
export type ControlsName = keyof typeof CONTROLS;
