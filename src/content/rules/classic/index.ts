export const CLASSIC_RULES = {};
