export const MAX_QUERY_LENGTH = 200;

/** Extra spaces do not count toward the limit. */
export function limitQuery(typed: string): { text: string; wasCut: boolean } {
  const text = typed.trim().replace(/\s+/g, ' ');
  return { text: text.slice(0, MAX_QUERY_LENGTH), wasCut: text.length > MAX_QUERY_LENGTH };
}
