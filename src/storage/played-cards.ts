// Games and rounds refer to their card by an id that is made from its lines, so that each card is stored once.
import type { WrittenCard } from '#engine/card/card.ts';
import { hash } from '#engine/hash.ts';
import type { SavedRecord } from './records.ts';

/** The record for a card. Its time is fixed, so that every device makes the same record. */
export function playedCardRecord(card: WrittenCard): SavedRecord {
  const lines = card.map(({ id, name, section, line }) => ({ id, name, section, line }));
  const text = JSON.stringify(lines);
  const id = [text, `${text.length}${text}`].map((each) => (hash(each) >>> 0).toString(36)).join('-');
  return { kind: 'played-card', id, at: 1, value: { lines } };
}

/** Whether a record is a played card that none of the others refers to. */
export function isUnusedAmong(records: SavedRecord[]): (record: SavedRecord) => boolean {
  const used = new Set(records.map(({ value }) => value?.cardId));
  return ({ kind, id }) => kind === 'played-card' && !used.has(id);
}
