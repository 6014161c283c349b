/** A choice after one more tap: the position leaves if it was there, and otherwise goes last. */
export const toggled = (positions: number[], position: number): number[] =>
  positions.includes(position) ? positions.filter((each) => each !== position) : [...positions, position];
