// These bring the matcher with them, and a phone needs neither until she asks for the card or a hint.
export { Aim } from '../Aim.tsx';
export { CardPanel } from '../CardPanel.tsx';
