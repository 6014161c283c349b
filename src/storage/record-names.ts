import * as v from 'valibot';
import { cardName } from './cards.ts';

const Text = v.fallback(v.string(), '');
/** As much as can be made out of a record that may be damaged anywhere. */
const Remains = v.object({
  kind: Text,
  id: Text,
  value: v.fallback(v.object({ name: Text }), { name: '' }),
});

const NAMES: Partial<Record<string, string>> = {
  lesson: 'a finished lesson',
  'lesson-place': 'your place in a lesson',
  placement: 'the result of your check',
  answers: 'your answers on one rule',
  'table-rules': 'your table rules',
  counter: 'the counter’s place',
  drill: 'your place in a drill',
  round: 'a quiz round',
  'play-settings': 'your practice settings',
  'puzzle-theme': 'your record on one kind of puzzle',
  'chosen-card': 'your choice of card',
  'last-deal': 'which deal you had open',
};

/** What a record is, or was, in words that follow "left out". */
export function recordName(data: unknown): string {
  const read = v.safeParse(Remains, data);
  const { kind = '', id = '', value } = read.success ? read.output : {};
  if (kind === 'card') return `the card “${cardName(value?.name).slice(0, 60)}”`;
  // A game's id ends with its deal code, after the variant, the seat and the blind rule.
  if (kind === 'game') return `the practice game “${id.replace(/^(mine )?(\S+ ){3}/, '').slice(0, 60)}”`;
  return (Object.hasOwn(NAMES, kind) && NAMES[kind]) || 'a part with no name';
}

export function storedName(text: string): string {
  try {
    return recordName(JSON.parse(text));
  } catch {
    return recordName(undefined);
  }
}
