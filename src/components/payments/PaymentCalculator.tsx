import type { JSX } from 'react';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { Island } from '../ui/Island.tsx';
import { Calculator } from './Calculator.tsx';

export function PaymentCalculator({ shortRules }: { shortRules: ShortRules }): JSX.Element {
  return (
    <Island shortRules={shortRules}>
      <Calculator />
    </Island>
  );
}
