import type { z } from 'astro/zod';

/** Where a record is written. */
export interface Origin {
  id?: string;
  file: string;
  row: number;
}

export const faultAt = ({ file, row, id }: Origin, words: string): string =>
  `${file}, line ${row}${id ? `, in "${id}"` : ''}: ${words}`;

/** Lists every fault at once, so that one pass can mend them all. */
export class ContentError extends Error {
  constructor(faults: string[]) {
    super([...new Set(faults)].join('\n'));
    this.name = 'ContentError';
  }
}

const TYPE_ADVICE: Partial<Record<string, string>> = {
  string: 'Write it as text. If it holds a colon, put it in quotes.',
  array: 'Write it as a list, with a dash before each item.',
  boolean: 'Write true or false.',
};

/** Says what to do about a schema's complaint, in a teacher's words. */
export function adviceOn(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  const field = issue.path
    .map((part) => (typeof part === 'number' ? `item ${part + 1}` : String(part)))
    .join(', ');
  const description: string = schema.shape[String(issue.path[0])]?.description ?? '';
  if (issue.code === 'unrecognized_keys') {
    const names = issue.keys.map((key) => `"${key}"`).join(' and ');
    return `There is no field called ${names}${field && ` in ${field}`}. Check its spelling and indent against the record above.`;
  }
  if (issue.input === undefined || issue.input === null) return `Add "${field}". ${description}`.trim();
  if (issue.code === 'invalid_value')
    return `"${field}" cannot be ${JSON.stringify(issue.input)}. Choose from ${issue.values.join(', ')}.`;
  const advice = issue.code === 'invalid_type' ? TYPE_ADVICE[issue.expected] : undefined;
  return `Correct "${field}". ${advice ?? issue.message}`;
}
