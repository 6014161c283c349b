// What a step can `ask`. The engine, or a player's own measure, decides each answer.
import type { Card, CardLine } from '#engine/card/card.ts';
import { matchLine, targetsBeside } from '#engine/card/matcher.ts';
import { colorsIn } from '#engine/card/notation.ts';
import { firstStep } from '#engine/charleston/opening.ts';
import {
  AFTER_STOP,
  COURTESY,
  orderRule,
  PASS_SIZE,
  receiverOf,
  senderTo,
} from '#engine/charleston/passes.ts';
import { rackSize } from '#engine/deal.ts';
import { judgeGroup, takesJokers } from '#engine/jokers.ts';
import { nextInTurn, winningClaim, type Claim } from '#engine/play/claims.ts';
import { outcomeOf } from '#engine/play/outcome.ts';
import { slipIn } from '#engine/play/slips.ts';
import { DIRECTIONS, otherSeats, SEAT_NAMES, seatAt, type Seat } from '#engine/seats.ts';
import { parseTiles, tileName, type Tile } from '#engine/tiles.ts';
import { VARIANTS } from '#engine/variants.ts';
import { inCharleston, type SeatView } from '#engine/view.ts';
import { giftsIn } from '#players/gifts.ts';
import { passScene, type Scene } from '#teaching/narration/scenes.ts';
import { capitalized, countWord, whereIs } from '#teaching/narration/words.ts';
import { giftSlip } from '#teaching/questions/choosing.ts';
import { FIRST_STEPS, OPENINGS } from '#teaching/questions/passing.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import { parseCues } from './cues.ts';
import { tileOf } from './designs.ts';
import { parseDesigns, paymentScene } from './pictures.ts';
import { lineNamed, moveOf } from './stage.ts';
import type { Choice, ChooseTask, Slip } from './step.ts';
import { named } from './tasks.ts';
import { oneOf, seatIn, wordsIn, type StepAttributes } from './written.ts';

export interface Asking {
  /** The words after the question's name. */
  about: string;
  written: StepAttributes;
  card: Card;
  /** Throws where no game has been dealt. */
  view: () => SeatView;
}

export interface Question extends Omit<ChooseTask, 'kind'> {
  rule?: RuleId;
  /** The table once the answer is known. */
  solved?: Scene;
}

/** Where `slip` has no words, the step's own are used. */
const choice = (label: string, isRight: boolean, slip: Partial<Slip> = {}): Choice => ({
  label,
  slip: isRight ? undefined : { words: '', ...slip },
});

const yesOrNo = (isYes: boolean, rule?: RuleId): Question => ({
  on: 'buttons',
  rule,
  choices: [choice('Yes', isYes), choice('No', !isYes)],
});

const numbers = (
  options: number[],
  right: number,
  rule: RuleId,
  label: (count: number) => string = String,
): Question => ({
  on: 'buttons',
  rule,
  choices: options.map((count) => choice(capitalized(label(count)), count === right)),
});

const seats = (
  options: Seat[],
  right: Seat,
  slip: (seat: Seat) => Partial<Slip>,
): Pick<Question, 'on' | 'choices'> => ({
  on: 'seats',
  choices: options.map((seat) => ({ ...choice(SEAT_NAMES[seat], seat === right, slip(seat)), seat })),
});

const groupsIn = ({ tiles = '' }: StepAttributes): Tile[][] =>
  parseDesigns(tiles).map((group) => group.map(tileOf));

const groups = (
  written: StepAttributes,
  isRight: (group: Tile[]) => boolean,
  slip?: (group: Tile[]) => Partial<Slip>,
): Question => ({
  on: 'felt',
  choices: groupsIn(written).map((group) =>
    choice(group.map(tileName).join(', '), isRight(group), slip?.(group)),
  ),
});

const lines = (
  { written, card }: Asking,
  isRight: (line: CardLine) => boolean,
  slip?: (line: CardLine) => string,
): Question => ({
  on: 'felt',
  choices: wordsIn(written.lines)
    .map((id) => lineNamed(card, id))
    .map((line) =>
      choice(
        line.versions[0].map(({ symbols }) => symbols).join(' '),
        isRight(line),
        slip && { words: slip(line) },
      ),
    ),
});

const wrongWay = (you: Seat, from: Seat, to: Seat): Scene => ({
  you,
  hints: true,
  arrows: [{ from, to, tone: 'wrong' }],
});
const placed = (seat: Seat, you: Seat): string => `${SEAT_NAMES[seat]} is ${whereIs(seat, you)}.`;

function thatIs([tile = 'J', ...more]: Tile[]): Slip {
  if (more.length > 0) return { words: more.includes(tile) ? `Those are ${named(tile)}s.` : '' };
  return { words: `That is ${tile === 'F' || tile === 'J' ? 'a' : 'the'} ${named(tile)}.` };
}

export const QUESTIONS = {
  find: ({ about, written }) =>
    groups(written, (group) => String(group) === String(parseTiles(about)), thatIs),

  receiver({ view }) {
    const { seat: you, pass } = inCharleston(view());
    const slip = (seat: Seat): Slip => ({ words: placed(seat, you), scene: wrongWay(you, you, seat) });
    return {
      ...seats(otherSeats(you), receiverOf(pass, you), slip),
      rule: orderRule(pass),
      solved: passScene(pass, you),
    };
  },

  sender({ view }) {
    const { seat: you, pass } = inCharleston(view());
    const sender = senderTo(pass, you);
    const slip = (seat: Seat): Slip => ({
      words: `${SEAT_NAMES[seat]}’s tiles go to ${SEAT_NAMES[receiverOf(pass, seat)]}.`,
      scene: {
        ...passScene(pass, you, { focus: seat }),
        arrows: [{ from: seat, to: receiverOf(pass, seat), tone: 'wrong' }],
      },
    });
    const solved = passScene(pass, you, { focus: sender });
    return { ...seats(otherSeats(you), sender, slip), rule: 'tiles-come-from', solved };
  },

  'rack-size': ({ about }) => numbers([12, 13, 14], rackSize(seatIn(about)), 'charleston-counts'),

  may({ about, view }) {
    const now = view();
    const [fault] = parseCues(about, now.seat).map((cue) => slipIn(now, moveOf(now, cue)));
    return yesOrNo(!fault, fault ?? undefined);
  },

  'after-a-stop': ({ view }) => ({
    on: 'buttons',
    rule: 'stop-what-next',
    choices: [
      ...[AFTER_STOP, COURTESY].map((pass) => choice(pass.name, inCharleston(view()).pass === pass)),
      choice('East discards', view().phase === 'play'),
    ],
  }),

  'swap-size': ({ view }) =>
    numbers([...Array(PASS_SIZE + 1).keys()], inCharleston(view()).passSize, 'courtesy-count', countWord),

  'first-step'({ about, written }) {
    const opening = OPENINGS[oneOf(['three', 'heavenly', 'ordinary'], about, 'The opening')];
    const { next, rule } = firstStep({ ...opening, emptySeat: written.only === 'empty-seat yes' });
    return {
      on: 'buttons',
      rule,
      choices: Object.entries(FIRST_STEPS).map(([step, label]) => choice(label, step === next)),
    };
  },

  'blind-rule': () => ({
    on: 'buttons',
    choices: [
      { label: 'The usual way', reply: 'Then we’ll practice the usual way.', sets: { blind: 'arriving' } },
      {
        label: 'With the tiles from across',
        reply: 'Then we’ll practice that way, all through this site.',
        sets: { blind: 'across' },
      },
      {
        label: 'I don’t know yet',
        reply: 'Ask when you sit down. Unless you or your club has chosen the other, we teach the usual way.',
      },
    ],
  }),

  suits: ({ written: { line = '' }, card }) =>
    numbers([1, 2, 3], colorsIn(lineNamed(card, line).versions[0]).length, 'card-colors', countWord),

  fits: ({ written, card }) =>
    yesOrNo(
      matchLine(lineNamed(card, written.line ?? ''), groupsIn(written).flat()).distance === 0,
      'card-match-exactly',
    ),

  'takes-jokers': ({ written }) => ({
    ...groups(written, takesJokers, () => ({ rule: 'joker-in-pair' })),
    rule: 'joker-groups',
  }),

  'bad-joker': ({ written }) => ({
    ...groups(
      written,
      (group) => !judgeGroup(group).legal,
      (group) => ({ rule: judgeGroup(group).rule }),
    ),
    rule: groupsIn(written)
      .map(judgeGroup)
      .find(({ legal }) => !legal)?.rule,
  }),

  nearest(asking) {
    const held = (line: CardLine): number => matchLine(line, asking.view().rack).used.length;
    const most = Math.max(...wordsIn(asking.written.lines).map((id) => held(lineNamed(asking.card, id))));
    return lines(
      asking,
      (line) => held(line) === most,
      (line) => `That line uses only ${countWord(held(line))} of your tiles.`,
    );
  },

  'safest-pass': ({ written }) => ({
    ...groups(
      written,
      (group) => giftsIn(group).length === 0,
      (group) => giftSlip(group) ?? {},
    ),
    rule: 'advice-mixed-pass',
  }),

  'exposed-line': (asking) => ({
    ...lines(asking, (line) => targetsBeside(line, groupsIn(asking.written)).length > 0),
    rule: 'advice-read-exposures',
  }),

  'next-turn'({ view }) {
    const now = view();
    if (now.phase !== 'play') throw new Error('Turns begin only after the Charleston.');
    const next = nextInTurn(VARIANTS[now.variant].turns, now.turn);
    return {
      ...seats(
        DIRECTIONS.map((way) => seatAt(now.turn, way)),
        next,
        (seat) => ({
          words: `That seat is ${whereIs(seat, now.turn, now.seat)}.`,
        }),
      ),
      rule: now.variant === 'classic' ? 'classic-turns' : 'turn-direction',
    };
  },

  /** About claims such as "S set W win", on her own discard. */
  'gets-discard'({ about, view }) {
    const { seat: you, variant } = view();
    const claims = (about.match(/\w \w+/g) ?? []).map(wordsIn).map(([seat = '', purpose]): Claim => ({
      seat: seatIn(seat),
      purpose: oneOf(['win', 'set'], purpose, 'A claim'),
    }));
    const winner = winningClaim(VARIANTS[variant].turns, you, claims)?.seat ?? you;
    const isTie = new Set(claims.map(({ purpose }) => purpose)).size === 1;
    return {
      ...seats(
        claims.map(({ seat }) => seat),
        winner,
        () => ({}),
      ),
      rule: isTie ? 'call-priority' : 'call-win-first',
    };
  },

  pays({ about, view }) {
    const end = view();
    const outcome = end.phase === 'over' ? outcomeOf(end) : undefined;
    if (end.phase !== 'over' || !outcome?.winnings) throw new Error('Nobody has won, so nobody pays.');
    const { winnings, gains } = outcome;
    const [value, rule] =
      'score' in winnings
        ? [winnings.score.total, 'classic-payment' as const]
        : [winnings.match.line.value, winnings.rules.at(-1)];
    return {
      ...numbers([value, value * 2, value * 4], -gains[seatIn(about)], rule ?? 'pay-discard'),
      solved: paymentScene(end),
    };
  },
} satisfies Record<string, (asking: Asking) => Question>;

export const QUESTION_NAMES = Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[];
