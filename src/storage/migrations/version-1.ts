// Version 1 was one JSON value. This turns it into the records of version 2.
import type { Setup } from '#engine/setup.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { gameId, ONLY, roundId } from '../records.ts';
import { oldCard } from './old-cards.ts';

const ROUND_LENGTH = 10;

/** Anything may be missing or of the wrong type here. */
type Fields = Record<string, unknown>;
const fieldsOf = (data: unknown): Fields => ({ ...(data as Fields) });

/** A record not yet checked, with the name under which the file had it. */
interface Found {
  where: string;
  data: unknown;
}

/** Neither a game nor a round depended on the other two table rules. */
const rulesWith = (blind: unknown): TableRules => ({ blind, emptySeat: false, mush: false }) as TableRules;

function fromGame({ at, deal, seat, blind, test, moves, slips }: Fields): Fields {
  const setup = { variant: 'modern', card: oldCard(1), tableRules: rulesWith(blind), deal, seat } as Setup;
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
