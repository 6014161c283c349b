// Version 1 was one JSON value. This turns it into records, which are then checked like any others.
import type { WrittenCard } from '#engine/card/card.ts';
import type { Setup } from '#engine/setup.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { gameId, ONLY, roundId } from '../records.ts';

/** The practice card that every version 1 game was played on, by section: each hand's name and line. Never edit it. */
const FIRST_CARD: [section: string, hands: Record<string, string>][] = [
  [
    '2468',
    {
      'Even Keel': 'FFF 2222a 4a 666a 888a X25',
      'Two-Step': '2222a 444b 66b 8888a Db X25',
      'Even Odds': 'F 222a 4444b 666c 888c X25',
      'Quiet Evening': '222a 468b 888a 246c FF C35',
    },
  ],
  [
    'Like numbers',
    {
      'Three Sisters': 'FFF 111a 1111b 111c Da X25 any',
      'Old Friends': '1111a 111b 11c NNN SS X25 any',
      'Family Portrait': 'F 111a DDDa 111b DDb 11c C35 any',
    },
  ],
  [
    'Consecutive run',
    {
      'Front Steps': 'F 111a 2222a 33a 4444a X25 any',
      'Garden Path': 'FFF 1111a 22b 333a DDb X25 any',
      'Long Porch': '1111a 2a 333b 4b 5555c Dc X30 any',
      'Next Door': '111a 222a 11b 2222b EW X25 any',
      'Back Stairs': '111a 234a 555b 678b FF C35 any',
    },
  ],
  [
    '13579',
    {
      'Odd Couple': '1111a 3a 555a 77a 9999a X25',
      'Low Tide': 'FFF 111a 33b 5555a DDa X25',
      'High Tide': 'FF 555a 7777b 999a 13b X25',
      'Odd Jobs': 'F 111a 357b 999a 555c Dc C35',
    },
  ],
  [
    'Winds and dragons',
    {
      'Weather Vane': 'F NNN EEEE WW SSSS X25',
      'North Star': 'NNNN SSS 111a 11b DDc X25 same-parity',
      Sunrise: 'EEEE WWW 222a 22b DDc X25 same-parity',
      'Dragon Parade': 'FFF RRR GGG 000 NS X30',
    },
  ],
  [
    '369',
    {
      Waltz: 'FFF 33a 6666a 999a DDa X25',
      Foxtrot: '3333a 666b 9999a 369c X25',
      Jitterbug: 'F 333a 66a 666b 999b DDc C30',
    },
  ],
  [
    'Quints',
    {
      'Full House': 'F 11111a 222b 33333a X45 any',
      'Big Band': 'FFFFF 11111a DDb 11c X40 any',
      'High Five': '55555a 19b EEEEE DDa X45',
    },
  ],
  [
    'Singles and pairs',
    {
      'Roaring Twenties': 'FF 1920a 1924b NS DDc C60',
      'Dance Card': 'FF 11a 22b 33a 44b EW DDc C50 any',
      Wallflower: 'F 22a 468a 11b 357b 99b Dc C50',
      'Last Dance': 'NEWS 33a 66b 99c RG FF C50',
    },
  ],
];

export const firstCard = (): WrittenCard =>
  FIRST_CARD.flatMap(([section, hands]) =>
    Object.entries(hands).map(([name, line]) => ({
      id: name.toLowerCase().replace(' ', '-'),
      name,
      section,
      line,
    })),
  );

const ROUND_LENGTH = 10;

/** Anything may be missing or of the wrong type here. */
type Fields = Record<string, unknown>;
const fieldsOf = (data: unknown): Fields => ({ ...(data as Fields) });

/** A record not yet checked, with the name under which the file had it. */
export interface Found {
  where: string;
  data: unknown;
}

/** Neither a game nor a round depended on the other two table rules. */
const rulesWith = (blind: unknown): TableRules => ({ blind, emptySeat: false, mush: false }) as TableRules;

function fromGame({ at, deal, seat, blind, test, moves, slips }: Fields): Fields {
  const setup = { variant: 'modern', card: firstCard(), tableRules: rulesWith(blind), deal, seat } as Setup;
  return { kind: 'game', id: gameId(setup), at, value: { setup, test, moves, slips, justMoved: false } };
}

function fromRound({ at, code, kind, blind, rules, answers }: Fields): Fields {
  const plan = { code: code as string, kind: kind as string, tableRules: rulesWith(blind), rules };
  const given = Array.isArray(answers) ? answers.length : 0;
  // It reopened on the last explanation, or on the summary.
  const showing = given >= ROUND_LENGTH ? given : Math.max(0, given - 1);
  return { kind: 'round', id: roundId(plan), at, value: { plan, answers, showing } };
}

/** The practice table reopened on the latest game. */
function lastDeal(games: Fields[]): Found[] {
  const [latest] = games.filter(({ at }) => Number.isInteger(at)).sort((a, b) => Number(b.at) - Number(a.at));
  if (!latest) return [];
  const { at, deal, seat, blind, test } = latest;
  const link = {
    deal: String(deal),
    seat: String(seat),
    blind: String(blind),
    ...(test === true && { test: 'yes' }),
  };
  return [{ where: 'games', data: { kind: 'last-deal', id: ONLY, at, value: { link } } }];
}

export function fromVersion1(file: Fields): Found[] {
  const each = (name: string, make: (id: string, old: unknown) => Fields): Found[] =>
    typeof file[name] === 'object'
      ? Object.entries(fieldsOf(file[name])).map(([id, old]) => ({
          where: `${name}.${id}`,
          data: make(id, old),
        }))
      : [{ where: name, data: null }];
  const one = (name: string, make: (old: Fields) => Fields): Found[] =>
    file[name] === null ? [] : [{ where: name, data: make(fieldsOf(file[name])) }];
  const single = (kind: string) => (old: Fields) => {
    const { at, ...value } = old;
    return { kind, id: ONLY, at, value };
  };
  return [
    ...each('lessons', (id, at) => ({ kind: 'lesson', id, at, value: { finishedAt: at } })),
    // Answers merge by their own times.
    ...each('answers', (id, value) => ({ kind: 'answers', id, at: 1, value: fieldsOf(value) })),
    ...one('tableRules', single('table-rules')),
    ...one('counter', single('counter')),
    ...each('games', (_, game) => fromGame(fieldsOf(game))),
    ...lastDeal(Object.values(fieldsOf(file.games)).map(fieldsOf)),
    ...one('round', fromRound),
  ];
}
