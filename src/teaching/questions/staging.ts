import { deal } from '../../engine/charleston/deal.ts';
import { newGame, type Game } from '../../engine/charleston/game.ts';
import type { Pass } from '../../engine/charleston/passes.ts';
import { PLAIN_PLAYER, playOn } from '../../engine/charleston/players.ts';
import type { Random } from '../../engine/random.ts';
import { bySeat, type Seat } from '../../engine/seats.ts';
import type { BlindRule } from '../../engine/table-rules.ts';
import type { Tile } from '../../engine/tiles.ts';

/** A fresh deal, at the start of the given pass. */
export const gameAt = (
  random: Random,
  pass: Pass,
  blind: BlindRule,
  racks?: Partial<Record<Seat, Tile[]>>,
): Game => newGame(deal(String(random.int(0, 1e9)), racks), blind, pass);

/** The same game once all four have passed and nobody has looked. */
export const afterPassing = (game: Game): Game =>
  playOn(
    game,
    bySeat(() => PLAIN_PLAYER),
    ({ delivered }) => delivered,
  ).game;
