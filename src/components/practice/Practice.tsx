import { useEffect, type JSX } from 'react';
import { freshCode } from '../../browser/fresh-code.ts';
import { ownTableRules, readSaved, save, saveLastDeal } from '../../browser/store.ts';
import type { WrittenCard } from '../../engine/card/card.ts';
import type { Setup } from '../../engine/setup.ts';
import { linkToSeating, seatingFromLink, type Seating } from '../../storage/game-link.ts';
import { gameId, ONLY } from '../../storage/records.ts';
import { chosenOption } from '../../teaching/settings.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { Island } from '../ui/Island.tsx';
import { KeptPlace } from '../ui/KeptPlace.tsx';
import { useAddress } from '../ui/use-address.ts';
import { useTableRules } from '../ui/use-saved.ts';
import { DealSettings } from './DealSettings.tsx';
import { PracticeGame } from './PracticeGame.tsx';
import { isFinished, UnfinishedGames } from './UnfinishedGames.tsx';

interface Opening extends Seating {
  faults?: string[];
  /** She asked for this deal, so it takes the focus. A change of seat or rule does not. */
  isDealt?: boolean;
}

const newSetup = (card: WrittenCard): Setup => ({
  variant: 'modern',
  card,
  tableRules: ownTableRules(),
  deal: freshCode(),
  seat: 'E',
});

/** The link's deal; failing that, the one she left; failing that, a new one. */
function openingOf(query: URLSearchParams, card: WrittenCard): Opening {
  const linked = seatingFromLink(query, newSetup(card));
  const last = readSaved().get('last-deal', ONLY);
  if (!last || ['deal', 'seat', 'blind', 'test'].some((name) => query.has(name))) return linked;
  const left = seatingFromLink(new URLSearchParams(last.value.link), linked.setup);
  const game = readSaved().get('game', gameId(left.setup));
  return left.faults.length > 0 || (game && isFinished(game.value)) ? linked : left;
}

function Deals({ card }: { card: WrittenCard }): JSX.Element {
  const own = useTableRules();
  const linkTo = (seating: Seating): Record<string, string> => linkToSeating(seating, own.blind);
  const { value: opening, go } = useAddress((query) => openingOf(query, card), linkTo);
  const { setup, test, faults = [] } = opening;
  const id = gameId(setup);

  const rememberDeal = (): void => saveLastDeal(linkTo(opening));
  useEffect(() => saveLastDeal(linkToSeating(opening, ownTableRules().blind)), [opening]);

  // A link's blind rule holds for that link's deal alone.
  const dealCode = (deal: string): void =>
    go({
      setup: deal === setup.deal ? setup : { ...setup, card, tableRules: own, deal },
      test,
      isDealt: true,
    });

  function restart(): void {
    save('game', id, null);
    go({ setup, test, isDealt: true });
  }

  return (
    <div className="stack loose">
      {faults.length > 0 && (
        <p className="callout wrong" role="alert">
          <b>Part of that link was not used.</b> {faults.join(' ')}
        </p>
      )}
      <div className="exercise stack practice">
        {setup.tableRules.blind !== own.blind && (
          <p className="callout small">In this deal, {chosenOption('blind', setup.tableRules).summary}.</p>
        )}
        <KeptPlace kind="game" id={id}>
          {(place) => (
            <PracticeGame
              {...{ setup, test, place }}
              mush={own.mush}
              takesFocus={opening.isDealt === true}
              onMove={rememberDeal}
              onNewDeal={() => dealCode(freshCode())}
            />
          )}
        </KeptPlace>
      </div>
      <DealSettings seating={{ setup, test }} onChange={go} onDeal={dealCode} onRestart={restart}>
        <UnfinishedGames currentId={id} onOpen={(seating) => go({ ...seating, isDealt: true })} />
      </DealSettings>
    </div>
  );
}

export function Practice({ shortRules, card }: { shortRules: ShortRules; card: WrittenCard }): JSX.Element {
  return (
    <Island
      shortRules={shortRules}
      about="Play a whole Charleston against three computer players. Ask the coach whenever you like."
    >
      <Deals card={card} />
    </Island>
  );
}
