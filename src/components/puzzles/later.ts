// These bring the matcher with them, and a phone needs neither until she asks for the card or a hint.
export { Aim } from '../practice/Aim.tsx';
export { CardPanel } from '../practice/CardPanel.tsx';
