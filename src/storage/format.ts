import * as v from 'valibot';
import { SEATS } from '../engine/seats.ts';
import { BLIND_RULES } from '../engine/table-rules.ts';
import { TILE_KINDS } from '../engine/tiles.ts';

export const FORMAT = 'charleston-coach';
export const VERSION = 1;

const Time = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e14));
const Id = v.pipe(v.string(), v.maxLength(200));
const Seat = v.picklist(SEATS);
const Tile = v.picklist(TILE_KINDS);
const Blind = v.picklist(BLIND_RULES);

const Move = v.variant('type', [
  v.object({
    type: v.literal('pass'),
    seat: Seat,
    to: Seat,
    tiles: v.array(Tile),
    blind: v.array(v.number()),
  }),
  v.object({ type: v.literal('look'), seat: Seat, leave: v.array(v.number()) }),
  v.object({ type: v.literal('offer'), seat: Seat, to: Seat, count: v.number() }),
  v.object({ type: v.literal('discard'), seat: Seat, tile: Tile }),
  v.object({ type: v.literal('agree'), seat: Seat }),
  v.object({ type: v.literal('stop'), seat: Seat }),
  v.object({ type: v.literal('mahjong'), seat: Seat }),
]);

/** The one saved format, on the device and in an exported file. docs/saved-data.md describes it. */
export const SavedSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  /** When each lesson was first finished. */
  lessons: v.record(Id, Time),
  /** By rule id: when it was answered rightly and wrongly. */
  answers: v.record(Id, v.object({ right: v.array(Time), wrong: v.array(Time) })),
  tableRules: v.nullable(v.object({ at: Time, blind: Blind, emptySeat: v.boolean(), mush: v.boolean() })),
  counter: v.nullable(v.object({ at: Time, steps: v.array(Id) })),
  games: v.record(
    Id,
    v.object({
      at: Time,
      deal: Id,
      seat: Seat,
      blind: Blind,
      test: v.boolean(),
      moves: v.array(Move),
      slips: v.array(Id),
    }),
  ),
  round: v.nullable(
    v.object({
      at: Time,
      code: Id,
      kind: Id,
      blind: Blind,
      /** For a review: the rules that were due when it began. */
      rules: v.array(Id),
      answers: v.array(v.array(v.number())),
    }),
  ),
});

export type Saved = v.InferOutput<typeof SavedSchema>;
export type SavedGame = Saved['games'][string];
export type SavedRound = NonNullable<Saved['round']>;

export const NOTHING_SAVED: Saved = {
  format: FORMAT,
  version: VERSION,
  lessons: {},
  answers: {},
  tableRules: null,
  counter: null,
  games: {},
  round: null,
};

export type Fault = 'empty' | 'foreign' | 'damaged' | 'newer';
export type ParsedSaved = { ok: true; saved: Saved } | { ok: false; fault: Fault; where?: string };

export function parseSaved(text: string): ParsedSaved {
  // trim() also drops a byte-order mark.
  const json = text.trim();
  if (!json) return { ok: false, fault: 'empty' };
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(json);
  } catch {
    return { ok: false, fault: json.includes(FORMAT) && json.includes('{') ? 'damaged' : 'foreign' };
  }
  if (data?.format !== FORMAT) return { ok: false, fault: 'foreign' };
  if (typeof data.version === 'number' && data.version > VERSION) return { ok: false, fault: 'newer' };
  const result = v.safeParse(SavedSchema, data, { abortEarly: true });
  if (result.success) return { ok: true, saved: result.output };
  return { ok: false, fault: 'damaged', where: v.getDotPath(result.issues[0]) ?? undefined };
}
