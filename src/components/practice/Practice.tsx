import { useEffect, useState, type JSX } from 'react';
import { freshCode } from '../../browser/fresh-code.ts';
import type { WrittenCard } from '../../engine/card/card.ts';
import { parseGameLink } from '../../storage/game-link.ts';
import { readQuery, replaceQuery } from '../../browser/links.ts';
import { gameKey, readSaved, saveGame, tableRulesOf } from '../../browser/store.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { chosenOption } from '../../teaching/settings.ts';
import type { SavedGame } from '../../storage/format.ts';
import { DealSettings } from './DealSettings.tsx';
import { PracticeGame, type Choice } from './PracticeGame.tsx';
import { useTableRules } from '../ui/hooks.ts';
import { Ready } from '../ui/Ready.tsx';

const isInHand = ({ moves }: SavedGame): boolean =>
  moves.length > 0 && !moves.some(({ type }) => type === 'discard' || type === 'mahjong');

/** The link's deal; failing that, the game she left; failing that, a new one. */
function opening(): { setup: Choice; faults: string[] } {
  const query = readQuery();
  const saved = readSaved();
  const tableRules = tableRulesOf(saved);
  const { code, seat = 'E', blind = tableRules.blind, faults } = parseGameLink(query, 'deal');
  const [last] = Object.values(saved.games).sort((a, b) => b.at - a.at);
  if (!query.toString() && last && isInHand(last) && last.blind === blind) {
    return { setup: { deal: last.deal, seat: last.seat, blind, test: last.test }, faults };
  }
  return { setup: { deal: code ?? freshCode(), seat, blind, test: query.get('test') === 'yes' }, faults };
}

function Deals({ card }: { card: WrittenCard }): JSX.Element {
  const tableRules = useTableRules();
  const [link] = useState(opening);
  const [setup, setSetup] = useState(link.setup);
  /** Counts the deals she has asked for. Each takes the focus; a change of seat or rule does not. */
  const [dealt, setDealt] = useState({ count: 0, key: '' });

  useEffect(() => {
    const { deal, seat, blind, test } = setup;
    replaceQuery({
      deal,
      ...(seat !== 'E' && { seat }),
      ...(blind !== tableRules.blind && { blind }),
      ...(test && { test: 'yes' }),
    });
  }, [setup, tableRules.blind]);

  function change(to: Partial<Choice>): void {
    const next = { ...setup, ...to };
    setSetup(next);
    if (to.deal) setDealt({ count: dealt.count + 1, key: gameKey(next) });
  }

  function restart(): void {
    saveGame({ ...setup, moves: [], slips: [] });
    change({ deal: setup.deal });
  }

  return (
    <div className="stack loose">
      {link.faults.length > 0 && setup === link.setup && (
        <p className="callout wrong" role="alert">
          <b>Part of that link was not used.</b> {link.faults.join(' ')}
        </p>
      )}
      <div className="exercise stack practice">
        {setup.blind !== tableRules.blind && (
          <p className="callout small">
            In this deal, {chosenOption('blind', { ...tableRules, ...setup }).summary}.
          </p>
        )}
        <PracticeGame
          card={card}
          key={`${gameKey(setup)} ${dealt.count}`}
          setup={setup}
          takesFocus={dealt.key === gameKey(setup)}
          onNewDeal={() => change({ deal: freshCode() })}
        />
      </div>
      <DealSettings setup={setup} onChange={change} onRestart={restart} />
    </div>
  );
}

export function Practice({ shortRules, card }: { shortRules: ShortRules; card: WrittenCard }): JSX.Element {
  return (
    <Ready
      shortRules={shortRules}
      about="Play a whole Charleston against three computer players. Ask the coach whenever you like."
    >
      <Deals card={card} />
    </Ready>
  );
}
