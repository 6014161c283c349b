import { PASSES, passesOf, type Pass } from '#engine/charleston/passes.ts';
import { openCharleston, type Charleston } from '#engine/charleston/phase.ts';
import { deal } from '#engine/deal.ts';
import type { Game } from '#engine/game.ts';
import { itemAt } from '#engine/item-at.ts';
import type { Random } from '#engine/random.ts';
import { bySeat, type Seat } from '#engine/seats.ts';
import type { BlindRule } from '#engine/table-rules.ts';
import type { Tile } from '#engine/tiles.ts';
import { playOn } from '#players/play-on.ts';
import { PLAIN_PLAYER } from '#players/strategy.ts';

export const BLIND_PASSES = PASSES.filter(({ blind }) => blind);
export const PLAIN_PASSES = PASSES.filter(({ blind, round }) => !blind && round !== 'courtesy');

/** A pass's name, for the middle of a sentence. */
export const passName = ({ name }: Pass): string => name.toLowerCase();

export const passBefore = (pass: Pass): Pass => itemAt(PASSES, PASSES.indexOf(pass) - 1);

/** The passes of a round that go left or right, on which tiles come from one player and go to another. */
export const sidewaysPasses = (round: Pass['round']): Pass[] =>
  passesOf(round).filter(({ direction }) => direction !== 'across');

/** A fresh deal, at the start of the given pass. It has no card, so no chance win can cut an exercise short. */
export const gameAt = (
  random: Random,
  pass: Pass,
  blindRule: BlindRule,
  racks?: Partial<Record<Seat, Tile[]>>,
): Charleston =>
  openCharleston(deal(String(random.int(0, 1e9)), racks), { variant: 'modern', card: [], blindRule }, pass);

export const isDelivered = (game: Game): boolean => game.phase === 'charleston' && game.delivered;

const PLAIN_PLAYERS = bySeat(() => PLAIN_PLAYER);

/** The same game once all four have passed and nobody has looked. */
export const afterPassing = (game: Game): Game => playOn(game, PLAIN_PLAYERS, isDelivered).game;
