import { STORAGE_KEY } from '#storage/key.ts';

/** Tells a first visit from a later one, without loading the store. */
export function hasSavedAnything(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(STORAGE_KEY));
  } catch {
    return false;
  }
}
