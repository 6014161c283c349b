import type { JSX } from 'react';
import { Calculator } from '#components/shared/payments/Calculator.tsx';
import { Island } from '#components/ui/Island.tsx';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';

export function PaymentCalculator({ shortRules }: { shortRules: ShortRules }): JSX.Element {
  return (
    <Island shortRules={shortRules}>
      <Calculator />
    </Island>
  );
}
