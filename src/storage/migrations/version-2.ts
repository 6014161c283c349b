// Version 2 kept a game's Charleston and play apart, and a copy of the card in each game.
import * as v from 'valibot';
import { writeMoves } from '#engine/move-text.ts';
import { SEATS } from '#engine/seats.ts';
import { TILE_KINDS } from '#engine/tiles.ts';
import { playedCardRecord } from '../played-cards.ts';
import { oldCard } from './old-cards.ts';

const Seat = v.picklist(SEATS);
const Numbers = v.array(v.number());
const Texts = v.array(v.string());
const Moves = v.array(
  v.variant('type', [
    v.object({
      type: v.literal('pass'),
      seat: Seat,
      to: Seat,
      tiles: v.array(v.picklist(TILE_KINDS)),
      blind: Numbers,
    }),
    v.object({ type: v.literal('look'), seat: Seat, leave: Numbers }),
    v.object({ type: v.literal('offer'), seat: Seat, to: Seat, count: v.number() }),
    v.object({ type: v.literal('discard'), seat: Seat, tile: v.picklist(TILE_KINDS) }),
    v.object({ type: v.picklist(['agree', 'stop', 'mahjong']), seat: Seat }),
  ]),
);
const Play = v.optional(v.object({ moves: v.string(), slips: Texts, isOver: v.boolean() }));
const Table = v.object({ moves: Moves, slips: Texts, justMoved: v.boolean(), play: Play });
const Card = v.array(v.object({ id: v.string(), name: v.string(), section: v.string(), line: v.string() }));

type OldTable = v.InferOutput<typeof Table>;

const oneLog = ({ moves, play }: Pick<OldTable, 'moves' | 'play'>): string =>
  [writeMoves(moves), play?.moves].filter(Boolean).join();

const handOf = (table: OldTable): object => ({
  moves: oneLog(table),
  stage: table.play ? 'play' : table.justMoved ? 'after-pass' : 'charleston',
  slips: [...table.slips, ...(table.play?.slips ?? [])],
});

const Game = v.pipe(
  v.looseObject({
    ...Table.entries,
    setup: v.looseObject({ card: Card }),
    asPlayed: v.optional(v.object({ moves: Moves, play: Play })),
  }),
  v.transform(({ setup: { card, ...setup }, moves, slips, justMoved, play, asPlayed, ...rest }) => ({
    ...rest,
    ...handOf({ moves, slips, justMoved, play }),
    setup,
    card,
    // A game once ended with East's first move.
    isOver: play?.isOver ?? moves.some(({ type }) => type === 'discard' || type === 'mahjong'),
    ...(asPlayed && { firstTry: oneLog(asPlayed) }),
  })),
);

const Round = v.pipe(
  v.looseObject({
    plan: v.looseObject({ isAfterFirstCard: v.optional(v.boolean()), cardEdition: v.optional(v.number()) }),
    answers: v.array(Numbers),
    prints: v.optional(Texts),
  }),
  v.transform(({ plan: { isAfterFirstCard, cardEdition, ...plan }, answers, prints, ...rest }) => ({
    ...rest,
    plan,
    card: oldCard(cardEdition ? 3 : isAfterFirstCard ? 2 : 1),
    attempts: answers.map((answer, at) => ({ answer, ...(prints?.[at] && { fingerprint: prints[at] }) })),
  })),
);

/** A drill's old fingerprint cannot be turned into a new one, so its step is trusted. */
const Drill = v.pipe(
  v.object({
    seed: v.string(),
    round: v.pipe(v.number(), v.maxValue(100)),
    tries: v.number(),
    answer: v.nullable(Numbers),
    table: v.nullable(Table),
  }),
  v.transform(({ seed, round, tries, answer, table }) => {
    const present = table ? [{ hand: handOf(table) }] : tries > 0 ? [answer ? { answer } : {}] : [];
    return {
      seed,
      showing: round,
      attempts: [...Array.from({ length: round }, () => ({})), ...present],
      card: [],
    };
  }),
);

/** The coach was on or off, and could check each pass, as it now does for a learner who is on their own. */
const PlaySettings = v.pipe(
  v.looseObject({ isCoached: v.optional(v.boolean()), checksPasses: v.optional(v.boolean()) }),
  v.transform(({ isCoached, checksPasses, ...rest }) => ({
    ...rest,
    ...((isCoached !== undefined || checksPasses) && { help: isCoached ? 'show' : 'own' }),
    card: [],
  })),
);

const Changed = v.variant('kind', [
  v.looseObject({ kind: v.literal('game'), value: Game }),
  v.looseObject({ kind: v.literal('round'), value: Round }),
  v.looseObject({ kind: v.literal('drill'), value: Drill }),
  v.looseObject({ kind: v.literal('play-settings'), value: PlaySettings }),
]);

/** The records that one of version 2 becomes. One that is damaged comes back as it is, and then fails its check. */
export function fromVersion2(data: unknown): unknown[] {
  const read = v.safeParse(Changed, data);
  if (!read.success) return [data];
  const { card, ...value } = read.output.value;
  if (card.length === 0) return [{ ...read.output, value }];
  const played = playedCardRecord(card);
  return [played, { ...read.output, value: { ...value, cardId: played.id } }];
}
