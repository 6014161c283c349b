import type { HTMLAttributes, JSX, ReactNode } from 'react';
import { Mark } from '#components/ui/Mark.tsx';
import { directionTo, SEAT_NAMES, SEATS, type Seat } from '#engine/seats.ts';
import type { Pile, Scene } from '#teaching/narration/scenes.ts';
import { Arrow } from './Arrow.tsx';
import { curveBetween, sideOf } from './geometry.ts';
import { Tile, TILE_BACK } from './Tile.tsx';
import './table.css';

/** How an answer that can be tapped is drawn. With a `seat`, it is that seat of the table. */
export interface ChoiceState {
  seat?: Seat;
  result?: 'right' | 'wrong';
  locked: boolean;
  onChoose: () => void;
}

interface ChoosableProps extends HTMLAttributes<HTMLElement> {
  choice?: ChoiceState;
}

/** A part of a picture, which is a button while it is one of a question's choices. */
export function Choosable({ choice, className, role, ...part }: ChoosableProps): JSX.Element {
  if (!choice) return <div className={className} role={role} {...part} />;
  const { result, locked, onChoose } = choice;
  const marked = result ? `${className} is-${result}` : className;
  return <button className={marked} data-choice aria-disabled={locked} onClick={onChoose} {...part} />;
}

interface TableProps {
  scene: Scene;
  /** Makes these seats buttons. */
  choices?: ChoiceState[];
  /** Leaves room for a caption that may come later. */
  keepsCaptionRow?: boolean;
  children?: ReactNode;
}

const HINTS = { right: 'your right', across: 'across', left: 'your left' };
const PILE_ROW = 3;
const PILE_TILE = { width: 15, height: 20 };

function describe({ you, arrows = [], piles = [] }: Scene): string {
  const name = (seat: Seat): string => (seat === you ? 'you' : SEAT_NAMES[seat]);
  return [
    ...arrows
      .filter(({ tone }) => tone !== 'faint')
      .map(({ from, to }) => `An arrow runs from ${name(from)} to ${name(to)}.`),
    ...piles
      .filter(({ from }) => !from)
      .map(({ at, count }) => `${count} face down in front of ${name(at)}.`),
  ].join(' ');
}

/** Where the nth of a seat's face-down tiles lies: in rows of three, so that a heap stays clear of the seat. */
function pileSpot(nth: number, total: number): string {
  const { width, height } = PILE_TILE;
  const rows = Math.ceil(total / PILE_ROW);
  const x = ((nth % PILE_ROW) - Math.min(total, PILE_ROW) / 2) * (width + 1);
  const y = (Math.floor(nth / PILE_ROW) - rows / 2) * (rows > 1 ? height * 0.7 : height);
  return `translate(${x} ${y})scale(${width / 60})`;
}

function Piles({ piles, you }: { piles: Pile[]; you: Seat }): JSX.Element[] {
  const countIn = (some: Pile[], at: Seat): number =>
    some.reduce((sum, pile) => sum + (pile.at === at ? pile.count : 0), 0);
  // Relayed tiles travel beside the ones that the learner keeps, so those leave room in the row.
  const least = piles.some(({ relayed }) => relayed) ? PILE_ROW : 0;
  return piles.map(({ at, from, count, relayed }, index) => {
    const first = countIn(piles.slice(0, index), at);
    const motion = from ? `from-${sideOf(from, you)} ${relayed ? 'relayed' : 'moves'}` : '';
    return (
      <g key={index} className={`pile to-${sideOf(at, you)} ${motion}`}>
        {Array.from({ length: count }, (_, place) => (
          <g key={place} transform={pileSpot(first + place, Math.max(least, countIn(piles, at)))}>
            {TILE_BACK}
          </g>
        ))}
      </g>
    );
  });
}

function SeatPlate({ seat, scene, choice }: { seat: Seat; scene: Scene; choice?: ChoiceState }): JSX.Element {
  const direction = directionTo(scene.you, seat);
  const note = seat === scene.empty ? 'empty' : scene.notes?.[seat];
  const hint = direction && HINTS[direction];
  const under = note ?? (direction ? scene.hints && hint : SEAT_NAMES[seat]);
  const classes = ['seat', sideOf(seat, scene.you), note && 'speaks', seat === scene.empty && 'empty'];
  return (
    <Choosable className={classes.filter(Boolean).join(' ')} choice={choice}>
      <span>
        {choice?.result && <Mark result={choice.result} />}
        {direction ? SEAT_NAMES[seat] : 'You'}
      </span>{' '}
      {hint && under !== hint && <span className="unseen">{hint} </span>}
      {under && <small>{under}</small>}
    </Choosable>
  );
}

/** The table from above, with the learner at the bottom. */
export function Table({ scene, choices, keepsCaptionRow, children }: TableProps): JSX.Element {
  const { you, caption, arrows = [], piles = [], discard } = scene;
  return (
    <div className="felt table-top" role="group" aria-label="The table, from above">
      {(caption || keepsCaptionRow) && <p className="table-caption">{caption}</p>}
      <div className="table-seats">
        {/* A new key replays the journey. */}
        <svg viewBox="0 0 340 200" aria-hidden="true" key={JSON.stringify([caption, piles])}>
          {arrows.map(({ from, to, tone }) => (
            <Arrow
              key={from + to}
              {...curveBetween(sideOf(from, you), sideOf(to, you))}
              headSize={12}
              tone={tone}
            />
          ))}
          <Piles piles={piles} you={you} />
        </svg>
        {discard && <Tile tile={discard} />}
        {SEATS.map((seat) => (
          <SeatPlate
            key={seat}
            seat={seat}
            scene={scene}
            choice={choices?.find((each) => each.seat === seat)}
          />
        ))}
        <p className="unseen">{describe(scene)}</p>
      </div>
      {children}
    </div>
  );
}
