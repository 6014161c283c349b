export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

/** Half the width of the mean's 95% interval. */
export function margin(values: number[]): number {
  const middle = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
}

export const withMargin = (values: number[], scale = 100): string =>
  `${(scale * mean(values)).toFixed(1)} ± ${(scale * margin(values)).toFixed(1)}`;
