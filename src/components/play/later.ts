export { Play } from './Play.tsx';
export { Debrief } from './debrief/Debrief.tsx';
export { Aim } from './Aim.tsx';
export { Aside } from './Aside.tsx';
export { More } from './More.tsx';
export { CoachAdvice, SecondThought } from './Coach.tsx';
