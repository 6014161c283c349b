import { use, useEffect, useMemo, useState, type JSX } from 'react';
import { freshCode } from '#browser/fresh-code.ts';
import { ownTableRules, readSaved, save, saveLastDeal } from '#browser/store.ts';
import { DealSheet } from '#components/board/DealSheet.tsx';
import { Bookmarked } from '#components/ui/Bookmarked.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { Island, ShortRulesContext } from '#components/ui/Island.tsx';
import { LinkFaults } from '#components/ui/LinkFaults.tsx';
import { useAddress } from '#components/ui/use-address.ts';
import { useInUse } from '#components/ui/use-in-use.ts';
import { usePrinting } from '#components/ui/use-printing.ts';
import { useTableRules } from '#components/ui/use-saved.ts';
import { useSheets } from '#components/ui/use-sheets.ts';
import type { WrittenCard } from '#engine/card/card.ts';
import type { Setup } from '#engine/setup.ts';
import { inVariant, linkToSeating, type Seating } from '#links/game.ts';
import { href, replaceQuery } from '#links/paths.ts';
import { gameId } from '#storage/records.ts';
import { chosenOption } from '#teaching/rulings/settings.ts';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
import { cardFor, isSameCard, openingOf, type Opening } from './opening.ts';
import { NO_MOVES, PracticeGame } from './PracticeGame.tsx';
import type { NextHand } from './Result.tsx';
import { useLater } from './use-later.ts';
import { useRoomy } from './use-roomy.ts';

function Deals({ card }: { card: WrittenCard }): JSX.Element {
  const own = useTableRules();
  const linkTo = (seating: Seating): Record<string, string> => linkToSeating(seating, own.blind);
  const address = useAddress((query) => openingOf(query, card), linkTo);
  const { value: opening } = address;
  const { setup, test, faults = [] } = opening;
  const id = gameId(setup);

  const sheets = useSheets();
  const [isInUse, isRoomy] = [useInUse(), useRoomy()];
  const isPrinting = usePrinting();
  const [isNeeded, setNeeded] = useState(false);
  const { value: later, retry } = useLater(isInUse || isRoomy || isNeeded || sheets.open !== null);
  const [restarts, setRestarts] = useState(0);
  const [retriedId, setRetriedId] = useState<string>();
  const passingRules = use(ShortRulesContext);
  const shortRules = useMemo(() => ({ ...passingRules, ...later?.shortRules }), [passingRules, later]);

  const rememberDeal = (): void => saveLastDeal(linkTo(opening));
  useEffect(() => saveLastDeal(linkToSeating(opening, ownTableRules().blind)), [opening]);

  /** The new address takes an open sheet's step in the history, so that one Back undoes it. */
  function go(next: Opening): void {
    if (
      String(Object.entries(linkTo(next))) !== String(Object.entries(linkTo(opening))) &&
      sheets.yieldStep()
    )
      replaceQuery(linkTo(next));
    if (next.isDealt) sheets.close();
    address.go(next);
  }

  /** With the card as it is now. */
  const afresh = (change: Partial<Setup>): Setup => {
    const next = { ...setup, ...change };
    return inVariant({ ...next, ...cardFor(next.isOwnCard, card) }, next.variant);
  };

  // A link's blind rule holds for that link's deal alone.
  const dealCode = (deal: string): void =>
    go({ setup: deal === setup.deal ? setup : afresh({ tableRules: own, deal }), test, isDealt: true });

  /** The hand after this one is the same however often she asks for it. */
  function nextHand({ seat, earlier }: NextHand): void {
    const saved = readSaved();
    const game = saved.get('game', id)?.value;
    const next = afresh({ seat, deal: game?.nextDeal ?? freshCode() });
    if (game) save('game', id, { ...game, nextDeal: next.deal });
    save('game', gameId(next), {
      setup: next,
      test,
      ...NO_MOVES,
      ...saved.get('game', gameId(next))?.value,
      earlier,
    });
    go({ setup: next, test, isDealt: true });
  }

  /** Her first try is kept, unless it was played on a card that has since changed. */
  function restart(): void {
    const next = afresh({});
    const { earlier, moves = [], play, asPlayed, setup: begun } = readSaved().get('game', id)?.value ?? {};
    const firstTry = begun && isSameCard(begun.card, next.card) ? (asPlayed ?? { moves, play }) : undefined;
    const kept = { earlier, asPlayed: firstTry?.moves.length ? firstTry : undefined };
    if (gameId(next) === id) save('game', id, { setup: next, test, ...NO_MOVES, ...kept });
    setRestarts(restarts + 1);
    setRetriedId(undefined);
    go({ setup: next, test, isDealt: true });
  }

  function changeCard(isOwnCard: boolean): void {
    const next = afresh({ isOwnCard });
    if (isOwnCard && !next.isOwnCard) location.assign(href('/my-card/'));
    else go({ setup: next, test });
  }

  return (
    <ShortRulesContext value={shortRules}>
      <div className="practice no-print">
        <LinkFaults faults={faults} isPartial />
        {retry && <NotLoaded what="The rest of the table" />}
        {setup.tableRules.blind !== own.blind && (
          <p className="callout small blind-note">
            In this deal, {chosenOption('blind', setup.tableRules).summary}.
          </p>
        )}
        <Bookmarked kind="game" id={id}>
          {(place) => (
            <PracticeGame
              key={restarts}
              {...{ setup, test, place, sheets, later, isRoomy, isInUse }}
              mush={own.mush}
              takesFocus={opening.isDealt === true || restarts > 0}
              isRetried={retriedId === id}
              onRestart={restart}
              onMove={rememberDeal}
              onNeedLater={setNeeded}
              onRewound={() => {
                sheets.close();
                setRestarts(restarts + 1);
                setRetriedId(id);
              }}
              onNextHand={nextHand}
            />
          )}
        </Bookmarked>
        {later && sheets.open === 'more' && (
          <later.More
            seating={{ setup, test }}
            onChange={go}
            onDeal={dealCode}
            onRestart={restart}
            onCard={changeCard}
            onGame={(variant) => go({ setup: afresh({ variant }), test })}
            onOpen={(seating) => go({ ...seating, isDealt: true })}
            onClose={sheets.close}
          />
        )}
      </div>
      {isPrinting && <DealSheet setup={setup} />}
    </ShortRulesContext>
  );
}

export function Practice({ shortRules, card }: { shortRules: ShortRules; card: WrittenCard }): JSX.Element {
  return (
    <Island
      shortRules={shortRules}
      about="Play a whole hand against three computer players. Ask the coach whenever you like."
    >
      <Deals card={card} />
    </Island>
  );
}
