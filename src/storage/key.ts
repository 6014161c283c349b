/** Every key starts with this. */
export const STORAGE_KEY = 'charleston-coach';
