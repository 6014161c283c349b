export const PLAY_RULES = {};
