export { adviceFor } from '../../teaching/advice.ts';
export { Play } from '../play/Play.tsx';
export { Aim } from './Aim.tsx';
export { Aside } from './Aside.tsx';
export { Debrief } from './Debrief.tsx';
export { More } from './More.tsx';
export { Counsel } from './Coach.tsx';
