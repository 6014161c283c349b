// What the table says from East's first discard on.
import { legalMoves } from '../engine/legal-moves.ts';
import type { Claim, Purpose } from '../engine/play/claims.ts';
import type { Happening } from '../engine/play/phase.ts';
import { soundCalls } from '../engine/play/slips.ts';
import { SEAT_NAMES, type Seat } from '../engine/seats.ts';
import { tileName, type Tile } from '../engine/tiles.ts';
import type { PlayView } from '../engine/view.ts';
import { setName, usefulCalls } from './play-advice.ts';
import { capitalized, listed } from './words.ts';

export const nameOf = (seat: Seat, you: Seat): string => (seat === you ? 'You' : SEAT_NAMES[seat]);
export const whose = (seat: Seat, you: Seat): string => (seat === you ? 'your' : `${SEAT_NAMES[seat]}’s`);

/** Why her claim lost, if she made one. */
export function outbidWords(outbid: Claim[], winner: Seat, purpose: Purpose, you: Seat): string {
  const hers = outbid.find(({ seat }) => seat === you);
  if (!hers) return '';
  if (hers.purpose === purpose) return `You called it too, but ${SEAT_NAMES[winner]} is nearer in turn.`;
  return `You called it too, but ${purpose === 'win' ? 'Mahjong comes first' : 'a set beats a sequence'}.`;
}

export function happeningWords(happening: Happening, you: Seat): string {
  const who = nameOf(happening.seat, you);
  switch (happening.type) {
    case 'bonus':
      return `${who} laid down ${tileName(happening.tile)}.`;
    case 'discard':
      return `${who} discarded ${happening.tile === 'J' ? 'a' : 'the'} ${tileName(happening.tile)}.`;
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

/** One line for the table: the latest news, what she is asked, and the tile that it is about. */
export interface PlayTalk {
  news: string;
  ask: string;
  tile?: Tile;
}

function latestNews({ news, seat, turn }: PlayView): Omit<PlayTalk, 'ask'> {
  const last = news.at(-1);
  if (!last) return { news: `${capitalized(whose(turn, seat))} turn.` };
  // A replacement may be a flower, which must not hide the call or kong that earned it.
  const main = last.type === 'bonus' ? news.findLast(({ type }) => type !== 'bonus') : undefined;
  const told = main ? [main, last] : [last];
  return {
    news: told.map((each) => happeningWords(each, seat)).join(' '),
    tile: last.type === 'kong' ? last.group.faces[0] : last.tile,
  };
}

function herTurnNews(view: Extract<PlayView, { task: 'discard' }>): Omit<PlayTalk, 'ask'> {
  const { arrival, news, fresh, seat } = view;
  if (arrival.by === 'charleston' && news.length === 0)
    return { news: 'You are East, so you discard first.' };
  if (news.at(-1)?.type === 'exchange') return { ...latestNews(view), tile: 'J' };
  if (arrival.by === 'call') return latestNews(view);
  const drawn = listed(fresh.map((tile) => `${tile === 'J' ? 'a' : 'the'} ${tileName(tile)}`));
  const last = news.at(-1);
  const words = last
    ? `${happeningWords(last, seat).slice(0, -1)}, and drew ${drawn}.`
    : `You drew ${drawn}.`;
  return {
    news: last?.type === 'call' ? `${happeningWords(last, seat)} You drew ${drawn}.` : words,
    tile: fresh.at(-1),
  };
}

function herTurnHint(view: PlayView): string {
  const [exchange] = legalMoves(view, 'exchange');
  if (legalMoves(view, 'mahjong').length > 0) return 'Your hand is complete!';
  return exchange
    ? `You can exchange your ${tileName(exchange.tile)} for a joker.`
    : 'Tap a tile to discard.';
}

function answerHint(view: PlayView, pinned?: string): string {
  if (legalMoves(view, 'mahjong').length > 0) return 'It completes your hand!';
  if (usefulCalls(view, pinned).length > 0) return 'A call would bring you nearer.';
  return soundCalls(view).length > 0 ? 'You could call, but would be no nearer.' : 'You can’t use it.';
}

interface Telling {
  /** Without them it never says what she could do. */
  hints: boolean;
  /** The table is waiting for her answer to a discard. */
  isAsked: boolean;
  pinned?: string;
}

export function playTalk(view: PlayView, { hints, isAsked, pinned }: Telling): PlayTalk {
  switch (view.task) {
    case 'draw':
      return { ...latestNews(view), ask: view.wall === 1 ? 'Your turn, and the last tile.' : 'Your turn.' };
    case 'discard':
      return { ...herTurnNews(view), ask: hints ? herTurnHint(view) : '' };
    default:
      return {
        ...latestNews(view),
        ask: !isAsked ? '' : hints ? answerHint(view, pinned) : 'Do you want it?',
      };
  }
}
