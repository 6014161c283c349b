import { useCallback, type JSX } from 'react';
import { coach } from '#browser/workers/coach.ts';
import { Tiles } from '#components/board/Tile.tsx';
import { AdviceDetail, AdviceLabel } from '#components/shared/advice/AdviceParts.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { Select } from '#components/ui/Options.tsx';
import { useScrollTo } from '#components/ui/use-attention.ts';
import { useLoaded } from '#components/ui/use-loaded.ts';
import { useTableRules } from '#components/ui/use-saved.ts';
import type { Card } from '#engine/card/card.ts';
import type { Holding } from '#engine/card/typed/rack.ts';
import { itemAt } from '#engine/item-at.ts';
import { isTile, overusedTile } from '#engine/tiles.ts';
import { momentsFor } from '#teaching/coach/moments.ts';

interface RackCoachProps {
  card: Card;
  holding: Holding;
  /** A moment that the tiles do not allow gives way to the first that they do. */
  asked: string;
  onAsk: (moment: string) => void;
}

export function RackCoach({ card, holding, asked, onAsk }: RackCoachProps): JSX.Element {
  const { rack, exposed } = holding;
  const moments = momentsFor(holding).filter(
    ({ value }) => !isTile(value) || !overusedTile([...rack, ...exposed.flat(), value]),
  );
  const { value: moment } =
    moments.find(({ value }) => value.toLowerCase() === asked.toLowerCase()) ?? itemAt(moments, 0);
  const { blind: blindRule } = useTableRules();
  const askCoach = useCallback(
    () => coach.ask('adviseOnRack', card, { rack, exposed, moment, blindRule }),
    [card, rack, exposed, moment, blindRule],
  );
  const { value: answer, isCurrent, retry } = useLoaded(askCoach);
  const [first, then] = answer ?? [];
  const last = then ?? first;
  const faces = [...(last?.tiles ?? []), ...(last?.faceDown ?? []).map(() => 'back' as const)];
  const adviceRef = useScrollTo<HTMLDivElement>(first && asked);
  return (
    <section className="stack" aria-labelledby="the-coach">
      <h2 id="the-coach">The coach</h2>
      <Select legend="Where are you in the hand?" value={moment} options={moments} onChange={onAsk} />
      {retry ? (
        <NotLoaded what="The coach" onRetry={retry} />
      ) : (
        <div
          className="callout stack"
          role="status"
          aria-label="The coach"
          aria-busy={!isCurrent}
          ref={adviceRef}
        >
          <p>
            <AdviceLabel /> {first?.words.join(' ') ?? 'Looking at your tiles…'}
          </p>
          {then && (
            <p>
              If the player across offers as many or more:{' '}
              {(then.hand?.line.id === first?.hand?.line.id ? then.words.slice(-1) : then.words).join(' ')}
            </p>
          )}
          {faces.length > 0 && <Tiles groups={[faces]} />}
        </div>
      )}
      {last && !retry && <AdviceDetail advice={last} />}
      {(isTile(moment) || moment === 'discard') && (
        <p className="small quiet">
          The coach cannot see your table, so check that the tiles you need are not already on it.
        </p>
      )}
    </section>
  );
}
