import type { JSX } from 'react';
import { save } from '../../browser/store.ts';
import { SEAT_NAMES } from '../../engine/seats.ts';
import type { Seating } from '../../storage/game-link.ts';
import type { ValueOf } from '../../storage/records.ts';
import { chosenOption } from '../../teaching/settings.ts';
import { Fold } from '../ui/Fold.tsx';
import { useSaved, useTableRules } from '../ui/use-saved.ts';

export const isFinished = ({ moves }: ValueOf<'game'>): boolean =>
  moves.some(({ type }) => type === 'discard' || type === 'mahjong');

interface UnfinishedGamesProps {
  currentId: string;
  onOpen: (seating: Seating) => void;
}

function List({ currentId, onOpen }: UnfinishedGamesProps): JSX.Element {
  const own = useTableRules();
  const games = useSaved()
    .all('game')
    .filter(({ id, value }) => id !== currentId && value.moves.length > 0 && !isFinished(value));
  if (games.length === 0)
    return <p className="quiet">You have no others. A game that you leave partway is kept here.</p>;
  return (
    <ul className="bare stack">
      {games.map(({ id, value: { setup, test } }) => {
        const isUsual = setup.tableRules.blind === own.blind;
        const rule = isUsual
          ? ''
          : `, blind with ${chosenOption('blind', setup.tableRules).label.toLowerCase()}`;
        const name = `${setup.deal}, as ${SEAT_NAMES[setup.seat]}${rule}`;
        return (
          <li className="unfinished" key={id}>
            <button className="button minor" onClick={() => onOpen({ setup, test })}>
              Return to {name}
            </button>
            <button
              className="button minor danger"
              aria-label={`Forget ${name}`}
              onClick={() => save('game', id, null)}
            >
              Forget
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export const UnfinishedGames = (props: UnfinishedGamesProps): JSX.Element => (
  <Fold summary="Your unfinished games">
    <List {...props} />
  </Fold>
);
