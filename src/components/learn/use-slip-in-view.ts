import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Slip } from '#teaching/lessons/step.ts';

const NEAREST = { block: 'nearest' } as const;

/**
 * A slip's words are added to the step's, which may then outgrow a small screen. The page scrolls by as much, and back
 * once they go, so that the rack and buttons stay under the learner's finger. The ref is for the element that holds those words.
 */
export function useSlipInView<T extends HTMLElement>(slip?: Slip): RefObject<T | null> {
  const words = useRef<T>(null);
  const hadSlip = useRef(false);
  useLayoutEffect(() => {
    const frame = words.current?.closest('[data-frame]');
    if (slip) {
      frame?.lastElementChild?.scrollIntoView(NEAREST);
      words.current?.scrollIntoView(NEAREST);
    } else if (hadSlip.current) frame?.scrollIntoView(NEAREST);
    hadSlip.current = slip !== undefined;
  }, [slip]);
  return words;
}
