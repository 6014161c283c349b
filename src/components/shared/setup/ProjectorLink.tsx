import type { JSX } from 'react';
import { hrefWith } from '#links/paths.ts';

/** `link` is the parameters of a deal, a puzzle or a round. */
export const ProjectorLink = ({ link }: { link: Record<string, string> }): JSX.Element => (
  <a className="button minor" href={hrefWith('/teach/projector/', link)}>
    Show it on a projector
  </a>
);
