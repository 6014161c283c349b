import type { JSX } from 'react';
import { Tiles } from '#components/board/Tile.tsx';
import { HandsOnTable } from '#components/shared/hand/HandsOnTable.tsx';
import { Button, MinorButton, PrimaryButton } from '#components/ui/Button.tsx';
import { lazy } from '#components/ui/lazy.tsx';
import { useOpenDialog } from '#components/ui/use-history.ts';
import { useTableRules } from '#components/ui/use-saved.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { openDialog } from '#links/history.ts';
import { useGame } from './game-context.ts';
import { rackOrderOf } from './rack-order.ts';
import { GameLabels, Tools } from './Tools.tsx';
import { currentAdvice, useAdvice } from './use-advice.ts';
import { useRoomy } from './use-roomy.ts';

// The first pass needs neither of these, and they bring the card's matcher and the coach's words with them.
const Aside = lazy('The card', async () => (await import('./Aside.tsx')).Aside);
const AboveRack = lazy('The coach', async () => (await import('./Aside.tsx')).AboveRack);

/** The practice table during the Charleston. */
export function Passing({ takesFocus }: { takesFocus: boolean }): JSX.Element {
  const game = useGame();
  const { hand, hints } = game;
  const { state, view, send } = hand;
  const { mush } = useTableRules();
  const [isRoomy, dialog] = [useRoomy(), useOpenDialog()];
  const bonus = view.board.bonus[view.seat];
  const coached = useAdvice(true);
  const doubt = state.matches({ charleston: { passing: 'doubting' } }) ? state.context.remark : undefined;
  const stop = { type: 'stop', seat: view.seat } as const;
  // At the stopping point the table's own buttons ask. A test lets it be tried at any time.
  const offersStop =
    !state.matches({ charleston: 'deciding' }) &&
    state.can(stop) &&
    (!hints || legalMoves(view, 'stop').length > 0);
  return (
    <HandsOnTable
      hand={hand}
      takesFocus={takesFocus}
      order={rackOrderOf(game)}
      advised={(doubt?.advice ?? currentAdvice(coached))?.tiles}
      coaching={{ hints, blind: true, mush }}
      onTheFelt={
        <>
          <GameLabels />
          {offersStop && (
            <MinorButton className="stop" onClick={() => send(stop)}>
              Stop the Charleston
            </MinorButton>
          )}
          {bonus.length > 0 && (
            <p className="own-bonus">
              <Tiles groups={[bonus]} /> Laid down, and replaced
            </p>
          )}
        </>
      }
      aboveRack={
        (doubt || (coached && !isRoomy) || game.saved.pinned) && <AboveRack coached={coached} doubt={doubt} />
      }
      underControls={
        <>
          {state.matches({ charleston: 'done' }) && (
            <div className="choices even">
              <PrimaryButton onClick={() => send({ type: 'GO_ON' })}>Play on</PrimaryButton>
              <Button onClick={() => openDialog('review')}>Review my passes</Button>
            </div>
          )}
          <Tools />
          <p role="status" aria-label="Result" />
        </>
      }
    >
      {(choose) => (isRoomy || dialog) && <Aside coached={coached} onChoose={choose} />}
    </HandsOnTable>
  );
}
