import type { JSX } from 'react';
import { Tray } from '#components/board/Tray.tsx';
import { receiverOf, senderTo } from '#engine/charleston/passes.ts';
import type { Turn } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { DIRECTIONS, SEAT_NAMES, seatAt } from '#engine/seats.ts';
import type { Tile } from '#engine/tiles.ts';
import { inCharleston, type CharlestonView, type SeatView } from '#engine/view.ts';
import type { TableEvent } from '#machines/table.ts';
import * as talk from '#teaching/narration/table-talk.ts';
import { capitalized, countWord } from '#teaching/narration/words.ts';

export interface PanelInput {
  view: SeatView;
  /** Her moves so far. */
  turns: Turn[];
  coaching: talk.Coaching;
  /** What she has chosen. */
  tiles: Tile[];
  faceDown: number[];
  /** Left out where blind passing has not been taught. */
  toggleFaceDown?: (position: number) => void;
  send: (event: TableEvent) => void;
  /** The coach has just spoken against this pass. */
  isDoubted: boolean;
}

export interface Control {
  label: string;
  /** Left out while the control cannot be used. */
  event?: TableEvent;
  plain?: boolean;
}

/** What one state of the table shows. A panel is not a component, so that the rack stays drawn from state to state. */
export interface Panel extends talk.Talk {
  tray?: JSX.Element;
  /** How many tiles may be chosen on the rack. */
  chooses?: 'one' | 'several';
  controls: Control[];
}

const senderName = ({ pass, seat }: CharlestonView): string => SEAT_NAMES[senderTo(pass, seat)];

function passControls(view: CharlestonView, { tiles, faceDown, coaching, isDoubted }: PanelInput): Control[] {
  const { seat, pass, passSize, held } = view;
  const count = tiles.length + faceDown.length + held;
  const move = { type: 'pass', seat, tiles, blind: faceDown } as const;
  // Without hints, she picks the direction herself.
  if (!coaching.hints)
    return DIRECTIONS.map((way) => ({
      label: `Pass ${count} ${way}`,
      event: { ...move, to: seatAt(seat, way) },
    }));
  return [
    {
      label: `Pass ${pass.direction} ${isDoubted ? 'anyway' : `(${count} of ${passSize} chosen)`}`,
      event: { ...move, to: receiverOf(pass, seat) },
    },
  ];
}

function passing(input: PanelInput): Panel {
  const { coaching, faceDown, toggleFaceDown, send } = input;
  const view = inCharleston(input.view);
  return {
    ...talk.passingTalk(view, coaching),
    chooses: 'several',
    tray:
      view.held > 0 ? (
        <Tray count={view.held} words={`Already chosen: ${view.held} of your 3`} />
      ) : (
        <Tray
          count={view.passSize}
          words={coaching.hints ? `Coming from ${senderName(view)}` : 'Coming to you'}
          chosen={faceDown}
          onToggle={toggleFaceDown}
          isIdle={!view.pass.blind && faceDown.length === 0}
        >
          <button
            className="button minor peek"
            onClick={() => send({ type: 'look', seat: view.seat, leave: [] })}
          >
            Look
          </button>
        </Tray>
      ),
    controls: passControls(view, input),
  };
}

function looking({ turns, coaching, faceDown, toggleFaceDown, send, ...input }: PanelInput): Panel {
  const view = inCharleston(input.view);
  const look = (leave: number[]): TableEvent => ({ type: 'look', seat: view.seat, leave });
  // A beginner taps a face-down tile to turn it over, unless her table lets her leave it.
  const mayLeave = !coaching.hints || legalMoves(view, 'look').length > 1;
  const rest = faceDown.length < view.arrived ? 'and look at the rest' : 'and go on';
  return {
    ...talk.lookingTalk(view, turns, coaching),
    tray: (
      <Tray
        count={view.arrived}
        words={`From ${senderName(view)}, face down`}
        chosen={faceDown}
        onToggle={(mayLeave && toggleFaceDown) || (() => send(look([])))}
      />
    ),
    controls: [
      {
        label: faceDown.length > 0 ? `Leave ${faceDown.length} face down ${rest}` : 'Look at your new tiles',
        event: look(faceDown),
      },
    ],
  };
}

/** Teachers differ on stopping, so neither answer leads. */
const deciding = ({ view }: PanelInput): Panel => ({
  ...talk.decidingTalk(view),
  controls: [
    ...legalMoves(view, 'agree').map((event) => ({ label: 'Continue', event, plain: true })),
    ...legalMoves(view, 'stop').map((event) => ({ label: 'Stop', event, plain: true })),
  ],
});

const offering = ({ view, coaching }: PanelInput): Panel => ({
  ...talk.offeringTalk(view, coaching),
  controls: legalMoves(view, 'offer').map((event) => ({
    label: capitalized(countWord(event.count)),
    event,
    plain: true,
  })),
});

function discarding({ view, tiles, coaching }: PanelInput): Panel {
  const [win] = legalMoves(view, 'mahjong');
  const discard = legalMoves(view, 'discard').find(({ tile }) => tile === tiles[0]);
  return {
    ...talk.discardingTalk(view, win !== undefined, coaching),
    chooses: 'one',
    controls: [
      win
        ? { label: 'Mahjong', event: win }
        : {
            label: discard ? 'Discard this tile' : 'Choose a tile to discard',
            event: discard,
            plain: !discard,
          },
    ],
  };
}

/** One panel for each state of the table machine. */
export const PANELS = {
  passing,
  looking,
  deciding,
  offering,
  discarding,
  waiting: ({ view }) => ({ ...talk.waitingTalk(view), controls: [] }),
  watching: ({ view, turns }) => ({
    ...talk.watchingTalk(view, turns),
    controls: [{ label: 'Go on', event: { type: 'GO_ON' } }],
  }),
  over: ({ view, turns, coaching }) => ({ ...talk.endingTalk(view, turns, coaching), controls: [] }),
} satisfies Record<string, (input: PanelInput) => Panel>;

export type PanelName = keyof typeof PANELS;
