// What the table says from East's first discard on.
import type { Group } from '#engine/classic/melds.ts';
import type { Move } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import type { Claim, Purpose } from '#engine/play/claims.ts';
import type { Happening } from '#engine/play/phase.ts';
import { slipIn, soundCalls } from '#engine/play/slips.ts';
import { SEAT_NAMES, type Seat } from '#engine/seats.ts';
import { tileName, type Tile } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import { capitalized, listed, whose } from './words.ts';

export const nameOf = (seat: Seat, you: Seat): string => (seat === you ? 'You' : SEAT_NAMES[seat]);

/** Why the player's claim lost, if there was one. */
export function outbidWords(outbid: Claim[], winner: Seat, purpose: Purpose, you: Seat): string {
  const own = outbid.find(({ seat }) => seat === you);
  if (!own) return '';
  if (own.purpose === purpose) return `You called it too, but ${SEAT_NAMES[winner]} is nearer in turn.`;
  return `You called it too, but ${purpose === 'win' ? 'Mahjong comes first' : 'matching tiles beat a sequence'}.`;
}

export const withArticle = (tile: Tile): string => `${tile === 'J' ? 'a' : 'the'} ${tileName(tile)}`;

function happeningWords(happening: Exclude<Happening, { type: 'bonus' }>, you: Seat): string {
  const who = nameOf(happening.seat, you);
  switch (happening.type) {
    case 'discard':
      return `${who} discarded ${withArticle(happening.tile)}.`;
    case 'call': {
      const { seat, tile, group, outbid } = happening;
      const lost = outbidWords(outbid, seat, group.kind === 'sequence' ? 'run' : 'set', you);
      return `${who} called the ${tileName(tile)} for a ${group.kind}. ${lost}`.trim();
    }
    case 'exchange': {
      const { seat, tile, owner } = happening;
      const joker = owner !== seat ? whose(owner, you) : seat === you ? 'your own' : 'her own';
      return `${who} exchanged the ${tileName(tile)} for ${joker} joker.`;
    }
    case 'kong':
      return `${who} made a ${happening.group.exposed ? '' : 'concealed '}${setName(happening.group)}.`;
  }
}

/** One line for the table: the latest news, what the player is asked, and the tile that it is about. */
interface PlayTalk {
  news: string;
  ask: string;
  tile?: Tile;
}

/** The flowers and seasons that one player has just laid down. One draw can bring several. */
function laidWords(news: Happening[], you: Seat): string {
  const laid = news
    .slice(news.findLastIndex(({ type }) => type !== 'bonus') + 1)
    .filter((each) => each.type === 'bonus');
  const names = listed(laid.map(({ tile }) => tileName(tile)));
  return laid[0] ? `${nameOf(laid[0].seat, you)} laid down ${names}` : '';
}

/** A replacement may be a flower, which must not hide the call or kong that earned it. */
function deedWords(news: Happening[], you: Seat): string {
  const deed = news.findLast((each) => each.type !== 'bonus');
  return deed ? happeningWords(deed, you) : '';
}

const together = (...sentences: string[]): string => sentences.filter(Boolean).join(' ');

function latestNews({ news, seat, turn }: PlayView): Omit<PlayTalk, 'ask'> {
  const last = news.at(-1);
  if (!last) return { news: `${capitalized(whose(turn, seat))} turn.` };
  const laid = laidWords(news, seat);
  return {
    news: together(deedWords(news, seat), laid && `${laid}.`),
    tile: last.type === 'kong' ? last.group.faces[0] : last.tile,
  };
}

function ownTurnNews(view: Extract<PlayView, { task: 'discard' }>): Omit<PlayTalk, 'ask'> {
  const { arrival, news, fresh, seat } = view;
  if (arrival.by === 'charleston' && news.length === 0)
    return { news: 'You are East, so you discard first.' };
  if (news.at(-1)?.type === 'exchange') return { ...latestNews(view), tile: 'J' };
  if (arrival.by === 'call') return latestNews(view);
  const laid = laidWords(news, seat);
  const drew = `${laid ? `${laid}, and` : 'You'} drew ${listed(fresh.map(withArticle))}.`;
  return { news: together(deedWords(news, seat), drew), tile: fresh.at(-1) };
}

function ownTurnHint(view: PlayView, advised?: Move): string {
  if (advised?.type === 'mahjong') return 'Your hand is complete!';
  if (advised?.type === 'exchange') return `You can exchange your ${tileName(advised.tile)} for a joker.`;
  if (advised) return 'Tap Kong to lay down your set.';
  const [exchange] = legalMoves(view, 'exchange');
  return exchange
    ? `You can exchange your ${tileName(exchange.tile)}, but it’s better not to.`
    : 'Tap a tile to discard.';
}

function answerHint(view: PlayView, advised?: Move): string {
  if (advised) return advised.type === 'mahjong' ? 'It completes your hand!' : 'That tile is worth calling.';
  if (slipIn(view, { type: 'mahjong', seat: view.seat }) === 'classic-minimum')
    return 'It fits, but your hand would score too little to win.';
  return soundCalls(view).length === 0
    ? 'You can’t use it.'
    : 'You could call, but it’s better to let it go.';
}

interface TalkOptions {
  /** Without them it never says what the player could do. */
  hints: boolean;
  /** The table is waiting for the player's answer to a discard. */
  isAsked: boolean;
  /** From `advisedChance`. */
  advised?: Move;
}

export function playTalk(view: PlayView, { hints, isAsked, advised }: TalkOptions): PlayTalk {
  if (view.task === 'discard') return { ...ownTurnNews(view), ask: hints ? ownTurnHint(view, advised) : '' };
  const news = latestNews(view);
  if (view.task === 'draw')
    return { ...news, ask: view.wall === 1 ? 'Your turn, and the last tile.' : 'Your turn.' };
  if (!isAsked) return { ...news, ask: '' };
  return { ...news, ask: hints ? answerHint(view, advised) : 'Do you want it?' };
}

export const setName = ({ kind, faces }: Group): string => `${kind} of ${tileName(faces[0] ?? 'J')}`;
