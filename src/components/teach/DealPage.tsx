import type { JSX } from 'react';
import { freshCode } from '../../browser/fresh-code.ts';
import { hrefWith } from '../../browser/links.ts';
import type { Setup } from '../../engine/setup.ts';
import { linkToSeating, seatingFromLink } from '../../storage/game-link.ts';
import { GameChoice } from '../practice/SetupChoices.tsx';
import { CodeForm } from '../ui/CodeForm.tsx';
import { Island } from '../ui/Island.tsx';
import { LinkFaults } from '../ui/LinkFaults.tsx';
import { useAddress } from '../ui/use-address.ts';
import { DealSheet } from './DealSheet.tsx';
import { ProjectorLink } from './ProjectorLink.tsx';
import { usualSetup } from './usual-setup.ts';

function Page(): JSX.Element {
  // The racks are the same on any card, so this page carries none.
  const { value: seating, go } = useAddress(
    (query) => seatingFromLink(query, usualSetup(query, [])),
    linkToSeating,
  );
  const { setup, faults } = seating;
  const change = (part: Partial<Setup>): void =>
    go({ setup: { ...setup, ...part }, test: false, faults: [] });
  const link = linkToSeating(seating);
  return (
    <div className="workbench">
      <div className="stack no-print">
        <LinkFaults faults={faults} isPartial />
        <p className="row fill">
          <button className="button primary" onClick={() => print()}>
            Print the four racks
          </button>
          <button className="button" onClick={() => change({ deal: freshCode() })}>
            Another deal
          </button>
        </p>
      </div>
      <DealSheet setup={setup} />
      <div className="stack no-print">
        <CodeForm
          key={setup.deal}
          label="Deal code"
          action="Deal this code"
          gives="tiles"
          code={setup.deal}
          onCode={(deal) => change({ deal })}
        />
        <GameChoice variant={setup.variant} onChange={(variant) => change({ variant })} />
        <p className="row fill">
          <ProjectorLink link={link} />
          <a className="button minor" href={hrefWith('/practice/', link)}>
            Play it at the practice table
          </a>
        </p>
      </div>
    </div>
  );
}

export const DealPage = (): JSX.Element => (
  <Island about="Any deal, printed as its four racks.">
    <Page />
  </Island>
);
