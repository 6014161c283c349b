import type { WrittenItem } from './item.ts';

export const WRITTEN: WrittenItem[] = [];
