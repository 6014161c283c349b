import { useEffect, useState, type JSX } from 'react';
import { freshCode } from '../../browser/fresh-code.ts';
import { parseGameLink } from '../../browser/game-link.ts';
import { readQuery, replaceQuery } from '../../browser/links.ts';
import { gameKey, readSaved, saveGame, tableRulesOf } from '../../browser/store.ts';
import type { Briefs } from '../../content/rules/brief.ts';
import { chosenOption } from '../../content/settings.ts';
import type { SavedGame } from '../../progress/format.ts';
import { DealSettings } from '../practice/DealSettings.tsx';
import { Game, type Setup } from '../practice/Game.tsx';
import { useTableRules } from '../ui/hooks.ts';
import { Ready } from '../ui/Ready.tsx';

const isInHand = ({ moves }: SavedGame): boolean =>
  moves.length > 0 && !moves.some(({ type }) => type === 'discard' || type === 'mahjong');

/** The link's deal; failing that, the game she left; failing that, a new one. */
function opening(): { setup: Setup; faults: string[] } {
  const query = readQuery();
  const saved = readSaved();
  const table = tableRulesOf(saved);
  const { code, seat = 'E', blind = table.blind, faults } = parseGameLink(query, 'deal');
  const [last] = Object.values(saved.games).sort((a, b) => b.at - a.at);
  if (!query.toString() && last && isInHand(last) && last.blind === blind) {
    return { setup: { deal: last.deal, seat: last.seat, blind, test: last.test }, faults };
  }
  return { setup: { deal: code ?? freshCode(), seat, blind, test: query.get('test') === 'yes' }, faults };
}

function Sitting(): JSX.Element {
  const table = useTableRules();
  const [link] = useState(opening);
  const [setup, setSetup] = useState(link.setup);
  /** Counts the deals she has asked for. Each takes the focus; a change of seat or rule does not. */
  const [dealt, setDealt] = useState({ count: 0, key: '' });

  useEffect(() => {
    const { deal, seat, blind, test } = setup;
    replaceQuery({
      deal,
      ...(seat !== 'E' && { seat }),
      ...(blind !== table.blind && { blind }),
      ...(test && { test: 'yes' }),
    });
  }, [setup, table.blind]);

  function change(to: Partial<Setup>): void {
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
        {setup.blind !== table.blind && (
          <p className="callout small">
            In this deal, {chosenOption('blind', { ...table, ...setup }).summary}.
          </p>
        )}
        <Game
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

export function Practice({ briefs }: { briefs: Briefs }): JSX.Element {
  return (
    <Ready
      briefs={briefs}
      about="Play a whole Charleston against three computer players. Ask the coach whenever you like."
    >
      <Sitting />
    </Ready>
  );
}
