export { Calculator } from '../payments/Calculator.tsx';
export { Guides } from './Guides.tsx';
