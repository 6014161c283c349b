import type { JSX } from 'react';
import { Tray } from '#components/board/Tray.tsx';
import type { Selection } from '#components/board/use-selection.ts';
import { MinorButton, type RowButton } from '#components/ui/Button.tsx';
import { senderTo } from '#engine/charleston/passes.ts';
import type { Turn } from '#engine/game-log.ts';
import type { Move } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { DIRECTIONS, SEAT_NAMES, seatAt, type Direction } from '#engine/seats.ts';
import { inCharleston, type CharlestonView, type SeatView } from '#engine/view.ts';
import type { HandEvent, HandState } from '#machines/hand.ts';
import * as talk from '#teaching/narration/table-talk.ts';
import { capitalized, countWord } from '#teaching/narration/words.ts';

interface PanelInput {
  view: SeatView;
  /** The learner's moves so far. */
  turns: Turn[];
  coaching: talk.Coaching;
  selection: Selection;
  send: (event: HandEvent) => void;
  /** The coach has just spoken against this pass. */
  isDoubted: boolean;
}

/** What one state of the hand shows. A panel is not a component, so that the rack stays drawn from state to state. */
export interface Panel extends talk.Talk {
  tray?: JSX.Element;
  controls: RowButton<HandEvent>[];
}

const senderName = ({ pass, seat }: CharlestonView): string => SEAT_NAMES[senderTo(pass, seat)];

function passControls(
  view: CharlestonView,
  { selection, coaching, isDoubted }: PanelInput,
): Panel['controls'] {
  const { seat, pass, passSize, held } = view;
  const { tiles, faceDown: blind } = selection;
  const count = tiles.length + blind.length + held;
  const passing = (way: Direction, label: string): RowButton<HandEvent> => ({
    label,
    value: { type: 'pass', seat, tiles, blind, to: seatAt(seat, way) },
    isPlain: false,
  });
  // Without hints, the learner picks the direction.
  if (!coaching.hints) return DIRECTIONS.map((way) => passing(way, `Pass ${count} ${way}`));
  return [
    passing(
      pass.direction,
      `Pass ${pass.direction} ${isDoubted ? 'anyway' : `(${count} of ${passSize} chosen)`}`,
    ),
  ];
}

function passing(input: PanelInput): Panel {
  const { coaching, selection, send } = input;
  const view = inCharleston(input.view);
  return {
    ...talk.passingTalk(view, coaching),
    tray:
      view.held > 0 ? (
        <Tray count={view.held} words={`Already chosen: ${view.held} of your 3`} />
      ) : (
        <Tray
          count={view.passSize}
          words={coaching.hints ? `Coming from ${senderName(view)}` : 'Coming to you'}
          chosen={selection.faceDown}
          onToggle={coaching.blind ? selection.toggleFaceDown : undefined}
          isIdle={!view.pass.blind && selection.faceDown.length === 0}
        >
          <MinorButton className="peek" onClick={() => send({ type: 'look', seat: view.seat, leave: [] })}>
            Look
          </MinorButton>
        </Tray>
      ),
    controls: passControls(view, input),
  };
}

function looking({ turns, coaching, selection, send, ...input }: PanelInput): Panel {
  const view = inCharleston(input.view);
  const { faceDown, toggleFaceDown } = selection;
  const look = (leave: number[]): Move => ({ type: 'look', seat: view.seat, leave });
  // A beginner taps a face-down tile to turn it over, unless the table's rule lets it be left.
  const mayLeave = coaching.blind && (!coaching.hints || legalMoves(view, 'look').length > 1);
  const onToggle = mayLeave ? toggleFaceDown : () => send(look([]));
  const rest = faceDown.length < view.arrived ? 'and look at the rest' : 'and go on';
  const label = faceDown.length > 0 ? `Leave ${faceDown.length} face down ${rest}` : 'Look at your new tiles';
  const words = `From ${senderName(view)}, face down`;
  return {
    ...talk.lookingTalk(view, turns, coaching),
    tray: <Tray count={view.arrived} words={words} chosen={faceDown} onToggle={onToggle} />,
    controls: [{ label, value: look(faceDown) }],
  };
}

function discarding({ view, selection, coaching }: PanelInput): Panel {
  const [win] = legalMoves(view, 'mahjong');
  const discard = legalMoves(view, 'discard').find(({ tile }) => tile === selection.tiles[0]);
  const label = win ? 'Mahjong' : discard ? 'Discard this tile' : 'Choose a tile to discard';
  return {
    ...talk.discardingTalk(view, win !== undefined, coaching),
    controls: [{ label, value: win ?? discard, isPlain: !win && !discard }],
  };
}

export const PANELS = {
  passing,
  looking,
  discarding,
  // Teachers differ on stopping, so neither answer leads.
  deciding: ({ view }) => ({
    ...talk.decidingTalk(view),
    controls: [
      ...legalMoves(view, 'agree').map((value) => ({ label: 'Continue', value })),
      ...legalMoves(view, 'stop').map((value) => ({ label: 'Stop', value })),
    ],
  }),
  offering: ({ view, coaching }) => ({
    ...talk.offeringTalk(view, coaching),
    controls: legalMoves(view, 'offer').map((value) => ({
      label: capitalized(countWord(value.count)),
      value,
    })),
  }),
  waiting: ({ view }) => ({ ...talk.waitingTalk(view), controls: [] }),
  watching: ({ view, turns }) => ({
    ...talk.watchingTalk(view, turns),
    controls: [{ label: 'Go on', value: { type: 'GO_ON' } }],
  }),
  done: ({ view, turns, coaching }) => ({ ...talk.endingTalk(view, turns, coaching), controls: [] }),
} satisfies Record<string, (input: PanelInput) => Panel>;

const CHARLESTON_PANELS = ['passing', 'looking', 'deciding', 'offering', 'watching', 'done'] as const;

export function panelNameOf(state: HandState): keyof typeof PANELS {
  if (state.matches('cutShort')) return 'done';
  if (state.matches({ play: 'discarding' })) return 'discarding';
  return CHARLESTON_PANELS.find((name) => state.matches({ charleston: name })) ?? 'waiting';
}
