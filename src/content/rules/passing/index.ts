export const PASSING_RULES = {};
