export { Calculator } from '../../shared/payments/Calculator.tsx';
export { Guides } from './Guides.tsx';
