import type { JSX } from 'react';

export const GameLabels = ({ labels }: { labels: string[] }): JSX.Element | false =>
  labels.length > 0 && <p className="game-labels">{labels.join(' · ')}</p>;
