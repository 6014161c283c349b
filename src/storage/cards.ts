import type { RecordStore, Stored } from './record-store.ts';
import { ONLY } from './records.ts';

/** The card that was chosen last, or failing that the newest. */
export function cardInUse(saved: Pick<RecordStore, 'get' | 'all'>): Stored<'card'> | undefined {
  const chosen = saved.get('chosen-card', ONLY)?.value.id;
  return saved.get('card', chosen ?? '') ?? saved.all('card')[0];
}
