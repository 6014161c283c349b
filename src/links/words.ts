/**
 * A parameter that is one of a few words, as it may arrive: in any case, with a sentence's punctuation after it, or with
 * an app's own `?…` stuck on.
 */
export const tidyWord = (text: string | null): string =>
  (text ?? '')
    .replace(/\?.*/s, '')
    .trim()
    .replace(/[.,;:!)\]/'"’”]+$/, '')
    .toLowerCase();

/** For a message about something typed, which may be very long. */
export const quoted = (text: string): string => `“${text.slice(0, 30)}”`;

export const wantsOwnCard = (query: URLSearchParams): boolean => tidyWord(query.get('card')) === 'mine';
