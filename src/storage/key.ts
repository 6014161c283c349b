/** Every key starts with this. Version 1 kept its one value under it. */
export const STORAGE_KEY = 'charleston-coach';
