import type { JSX, ReactNode } from 'react';
import { sideOf } from '#components/board/geometry.ts';
import { missingFrom, SlotTiles } from '#components/board/NearHand.tsx';
import { PassIcon } from '#components/board/PassIcon.tsx';
import { Places } from '#components/board/Places.tsx';
import { Printed } from '#components/board/Printed.tsx';
import { Table, type ChoiceState } from '#components/board/Table.tsx';
import { Tile, Tiles } from '#components/board/Tile.tsx';
import { Wall } from '#components/board/Wall.tsx';
import { Mark } from '#components/ui/Mark.tsx';
import type { Slot } from '#engine/card/matcher.ts';
import { passesOf } from '#engine/charleston/passes.ts';
import { isTile, tileName } from '#engine/tiles.ts';
import { href } from '#links/paths.ts';
import { tileOf, type Design } from '#teaching/lessons/designs.ts';
import type { FeltPicture, PrintedLine } from '#teaching/lessons/step.ts';
import './step-picture.css';

type Of<Kind extends FeltPicture['kind']> = Extract<FeltPicture, { kind: Kind }>;

function Face({ design }: { design: Design }): JSX.Element {
  if (isTile(design)) return <Tile tile={design} silent />;
  return (
    <svg className="tile" viewBox="0 0 60 80" aria-hidden="true">
      <use href={`${href('/other-tiles.svg')}#t-${design}`} />
    </svg>
  );
}

/** A part of the picture, which is a button while the step asks her to tap one. */
function Part({
  choice,
  className,
  name,
  children,
}: {
  choice?: ChoiceState;
  className: string;
  name?: string;
  children: ReactNode;
}): JSX.Element {
  if (!choice)
    return (
      <div className={className} role={name && 'img'} aria-label={name}>
        {children}
      </div>
    );
  const { result, locked, onChoose } = choice;
  return (
    <button
      className={`${className} ${result ? `is-${result}` : ''}`}
      data-choice
      aria-label={name}
      aria-disabled={locked}
      onClick={onChoose}
    >
      {children}
      {result && <Mark result={result} />}
    </button>
  );
}

function Paper({
  line: { section, groups, note, mark },
  hasSection,
}: {
  line: PrintedLine;
  hasSection?: boolean;
}): JSX.Element {
  return (
    <>
      <Printed groups={groups} />
      <small>
        <span>
          {hasSection && <b>{section} </b>}({note})
        </span>{' '}
        <b>{mark}</b>
      </small>
    </>
  );
}

function TileGroups({
  felt: { groups, labels, line },
  choices,
}: {
  felt: Of<'tiles'>;
  choices?: ChoiceState[];
}): JSX.Element {
  const count = groups.flat().length;
  const size = count <= 4 ? 'few' : count <= 6 ? 'some' : 'many';
  return (
    <>
      {line && (
        <div className="paper">
          <Paper line={line} />
        </div>
      )}
      <div className={`groups ${size}`}>
        {groups.map((group, at) => (
          <Part
            key={at}
            className="group"
            choice={choices?.[at]}
            name={[labels[at] && `${labels[at]}:`, group.map((design) => tileName(tileOf(design))).join(', ')]
              .filter(Boolean)
              .join(' ')}
          >
            <span>
              {group.map((design, place) => (
                <Face key={`${place} ${design}`} design={design} />
              ))}
            </span>
            {labels[at] && <small>{labels[at]}</small>}
          </Part>
        ))}
      </div>
    </>
  );
}

const Slots = ({ slots }: { slots: Slot[][] }): JSX.Element => (
  <div className="groups many" role="img" aria-label={`You need ${missingFrom(slots) || 'nothing more'}.`}>
    {slots.map((group, at) => (
      <div key={at} className="group">
        <SlotTiles slots={group} />
      </div>
    ))}
  </div>
);

const ROUNDS = { first: 'First Charleston', second: 'Second Charleston', courtesy: 'Courtesy pass' } as const;

const ROLLOR = { right: 'Right', across: 'Over', left: 'Left' };

const Passes = ({ isRollor }: Of<'passes'>): JSX.Element[] =>
  (Object.keys(ROUNDS) as (keyof typeof ROUNDS)[]).slice(0, isRollor ? -1 : undefined).map((round) => (
    <div key={round} className="pass-row">
      <b>{ROUNDS[round]}</b>
      {passesOf(round).map(({ id, direction }) => (
        <span key={id}>
          <PassIcon direction={direction} /> {isRollor ? ROLLOR[direction] : direction}
        </span>
      ))}
    </div>
  ));

const ROOM_FOR_A_LABEL = 6;

function PlayTable({ view }: Of<'play'>): JSX.Element {
  const { board, news, seat } = view;
  const last = news.at(-1);
  return (
    <div
      className="felt play-felt"
      role="group"
      aria-label="The table, from above"
      data-news={last?.type}
      data-by={last && sideOf(last.seat, seat)}
    >
      <Places {...view} />
      <div
        className="discards"
        role="img"
        aria-label={`Discards: ${board.discards.map(tileName).join(', ') || 'none yet'}`}
      >
        {board.discards.length < ROOM_FOR_A_LABEL && <small>Discards</small>}
        <span>
          {' '}
          {board.discards.map((tile, at) => (
            <Tile
              key={`${at} ${tile}`}
              tile={tile}
              className={last?.type === 'discard' && at === board.discards.length - 1 ? 'latest' : ''}
              silent
            />
          ))}
        </span>
      </div>
    </div>
  );
}

interface StepPictureProps {
  felt: FeltPicture;
  /** Makes buttons of its seats, its groups of tiles or its lines. */
  choices?: ChoiceState[];
}

/** The felt, with a step's picture on it. */
export function StepPicture({ felt, choices }: StepPictureProps): JSX.Element {
  if (felt.kind === 'table') return <Table scene={felt.scene} choices={choices} keepsCaptionRow />;
  if (felt.kind === 'play') return <PlayTable {...felt} />;
  return (
    <div className="felt on-felt spread">
      {felt.kind === 'tiles' && <TileGroups felt={felt} choices={choices} />}
      {felt.kind === 'line' && (
        <div className="paper">
          <Paper line={felt.line} />
        </div>
      )}
      {felt.kind === 'line' && felt.slots && <Slots slots={felt.slots} />}
      {felt.kind === 'lines' && felt.exposures && <Tiles groups={felt.exposures} />}
      {felt.kind === 'lines' &&
        felt.lines.map((line, at) => (
          <Part key={at} className="paper" choice={choices?.[at]}>
            <Paper line={line} hasSection />
          </Part>
        ))}
      {felt.kind === 'wall' && <Wall wall={felt.wall} you />}
      {felt.kind === 'passes' && <Passes {...felt} />}
    </div>
  );
}
