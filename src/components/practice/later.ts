export { Play } from '../play/Play.tsx';
export { Debrief } from '../review/Debrief.tsx';
export { Aim } from './Aim.tsx';
export { Aside } from './Aside.tsx';
export { More } from './More.tsx';
export { Counsel, SecondThought } from './Coach.tsx';
