import type { Card, CardLine } from '#engine/card/card.ts';
import { matchLine, type Match } from '#engine/card/matcher.ts';
import { colorsIn } from '#engine/card/notation.ts';
import { COURTESY, PASS_SIZE, senderTo } from '#engine/charleston/passes.ts';
import { rackSize } from '#engine/deal.ts';
import { tilesIn } from '#engine/play/board.ts';
import { outcomeOf } from '#engine/play/outcome.ts';
import { bySeat, otherSeats, SEATS, type Seat } from '#engine/seats.ts';
import {
  isNumberTile,
  isTile,
  overusedTile,
  parseTiles,
  sortTiles,
  SUIT_NAMES,
  suitOf,
  type Tile,
} from '#engine/tiles.ts';
import type { CharlestonView, OverView, SeatView } from '#engine/view.ts';
import { lineNote } from '#teaching/narration/card-words.ts';
import { passScene, playScene, type Scene } from '#teaching/narration/scenes.ts';
import { courtesyNotes, deliveredScene } from '#teaching/narration/table-talk.ts';
import type { Part } from './course.ts';
import { OTHER_DESIGNS, tileOf, type Design } from './designs.ts';
import {
  HELPER_WORDS,
  type FeltPicture,
  type HelperWords,
  type Picture,
  type PrintedLine,
  type WallState,
} from './step.ts';
import { learnerView, lineNamed, type LessonTable } from './table.ts';
import { oneOf, partsOf, seatIn, wordsIn, type PictureAttributes } from './written.ts';

/** What holds for every step of a lesson. */
export interface LessonContext {
  card: Card;
  part: Part | 'check';
  /** How the helper words on tiles are drawn, where a step does not say. */
  words: HelperWords;
}

/** The first part keeps to one suit, so its lines need no colors. */
function printedLine(line: CardLine, { part }: LessonContext): PrintedLine {
  const [groups] = line.versions;
  const isPlain = part === 'charleston' && colorsIn(groups).length === 1;
  return {
    section: line.section,
    groups: isPlain ? groups.map((group) => ({ ...group, color: null })) : groups,
    note: lineNote(line),
    mark: part === 'charleston' ? '' : `${line.concealed ? 'C' : 'X'} ${line.value}`,
  };
}

export const matchFor = (line: CardLine, { rack, board, seat }: SeatView): Match =>
  matchLine(line, rack, { exposed: tilesIn(board.exposures[seat]) });

function parseDesigns(text: string): Design[][] {
  const groups = partsOf(text, '|').map((group) =>
    wordsIn(group).flatMap((word) => (word in OTHER_DESIGNS ? (word as Design) : parseTiles(word))),
  );
  const extra = overusedTile(groups.flat().filter(isTile).map(tileOf));
  if (extra) throw new Error(`"${text}" has more of ${extra} than a set does.`);
  return groups;
}

/** A step's groups of tiles, as what each design counts as. */
export const groupsIn = ({ tiles = '' }: PictureAttributes): Tile[][] =>
  parseDesigns(tiles).map((group) => group.map(tileOf));

const DEALT_AT_ONCE = 4;
const DEALT_IN_FOURS = 48;

/** "built", "rolled 7", "broken 7", or "dealt 7 16" once 16 tiles have gone. */
function parseWall(text: string): WallState {
  const [word, ...numbers] = wordsIn(text);
  const state = oneOf(['built', 'rolled', 'broken', 'dealt'], word, '"wall"');
  const [roll, taken = 0] = numbers.map(Number);
  const fours = Math.min(taken, DEALT_IN_FOURS) / DEALT_AT_ONCE;
  const heldBy = (seat: Seat): number => {
    const place = SEATS.indexOf(seat);
    const inFours = Math.ceil((fours - place) / SEATS.length) * DEALT_AT_ONCE;
    return taken > DEALT_IN_FOURS + place + 1 ? rackSize(seat) : Math.max(0, inFours);
  };
  const dealt = state === 'dealt' ? bySeat(heldBy) : undefined;
  return { roll, dealt, isBroken: state === 'broken' || state === 'dealt' };
}

/** `hints` says how much of the coming pass is given away. Left out, the pass is not the point, and is not drawn. */
function charlestonScene(view: CharlestonView, { lastPass }: LessonTable, hints?: string): Scene {
  const { seat: you, pass, task, held } = view;
  if (task === 'look' && lastPass) return deliveredScene(lastPass);
  const piles = held > 0 ? [{ at: you, count: held }] : [];
  const scene = { you, hints: true, piles, notes: pass === COURTESY ? courtesyNotes(view) : undefined };
  if (!hints) return scene;
  const shown = oneOf(['arrows', 'name', 'none'], hints, '"hints"');
  if (shown === 'arrows') return { ...passScene(pass, you), ...scene };
  return { ...scene, caption: shown === 'name' ? pass.name : `Pass ${pass.number}` };
}

const winnerNotes = ({ win }: OverView): Scene['notes'] =>
  win
    ? { [win.seat]: 'Mahjong!', ...(win.arrival.discarder && { [win.arrival.discarder]: 'threw it' }) }
    : {};

export function paymentScene(view: OverView): Scene {
  const { gains } = outcomeOf(view);
  const winner = view.win?.seat;
  return {
    you: view.seat,
    notes: bySeat(
      (seat) => `${gains[seat] > 0 ? 'get' : 'pay'}${seat === view.seat ? '' : 's'} ${Math.abs(gains[seat])}`,
    ),
    arrows: winner && otherSeats(winner).map((from) => ({ from, to: winner })),
  };
}

function winningTiles(view: OverView, context: LessonContext): FeltPicture {
  const { winnings } = outcomeOf(view);
  if (!winnings) throw new Error('Nobody has won, so there is no hand to show.');
  if ('score' in winnings) {
    const { reading } = winnings.score;
    return { kind: 'tiles', groups: tilesIn(reading), labels: reading.map(({ kind }) => kind) };
  }
  const { line, slots } = winnings.match;
  return { kind: 'line', line: printedLine(line, context), slots };
}

function feltOfGame(table: LessonTable, written: PictureAttributes, context: LessonContext): FeltPicture {
  const view = learnerView(table);
  const picture =
    written.picture && oneOf(['seats', 'payments', 'line', 'printed'], written.picture, '"picture"');
  if (picture === 'line' || picture === 'printed') {
    const line = written.line ? lineNamed(context.card, written.line) : table.line;
    if (!line) throw new Error('Name a "line" to show, here or in the <Deal>.');
    const slots = picture === 'line' ? matchFor(line, view).slots : undefined;
    return { kind: 'line', line: printedLine(line, context), slots };
  }
  if (view.phase === 'charleston')
    return { kind: 'table', scene: charlestonScene(view, table, written.hints) };
  if (view.phase === 'over') {
    if (!picture) return winningTiles(view, context);
    const scene = picture === 'payments' ? paymentScene(view) : { you: view.seat, notes: winnerNotes(view) };
    return { kind: 'table', scene };
  }
  const { board, seat } = view;
  if (picture === 'seats' || context.part === 'charleston')
    return { kind: 'table', scene: { you: seat, hints: true, discard: board.discards.at(-1) } };
  return { kind: 'table', scene: { ...playScene(view), aside: `Wall ${view.wall}` } };
}

/** A picture with its scene changed, if it is of the table. */
function withScene(picture: Picture, change: (scene: Scene) => Partial<Scene>): Picture {
  const { felt } = picture;
  if (felt.kind !== 'table') return picture;
  return { ...picture, felt: { kind: 'table', scene: { ...felt.scene, ...change(felt.scene) } } };
}

/** What a step adds to the table. Each list is of seats, with any words for them, parted by commas. */
function additionsTo(scene: Scene, written: PictureAttributes): Partial<Scene> {
  const { says, arrows, piles, caption, empty } = written;
  const each = (list?: string): string[][] => partsOf(list || undefined, ',').map(wordsIn);
  const sayings = each(says).map(([seat, ...words]) => [seatIn(seat), words.join(' ')]);
  return {
    notes: { ...scene.notes, ...Object.fromEntries(sayings) },
    arrows: arrows
      ? each(arrows).map(([from, to]) => ({ from: seatIn(from), to: seatIn(to) }))
      : scene.arrows,
    piles: piles ? each(piles).map(([at]) => ({ at: seatIn(at), count: PASS_SIZE })) : scene.piles,
    caption: caption || scene.caption,
    empty: empty ? seatIn(empty) : undefined,
  };
}

/** What a step draws by itself, whatever the game on the table. */
function feltWritten(written: PictureAttributes, context: LessonContext): FeltPicture | undefined {
  const { picture, tiles, labels, line, lines, wall } = written;
  const printed = (id: string): PrintedLine => printedLine(lineNamed(context.card, id), context);
  if (picture === 'passes' || picture === 'rollor') return { kind: 'passes', isRollor: picture === 'rollor' };
  if (wall) return { kind: 'wall', wall: parseWall(wall) };
  const exposures = lines && tiles ? groupsIn(written) : undefined;
  if (lines) return { kind: 'lines', lines: wordsIn(lines).map(printed), exposures };
  if (tiles === undefined) return undefined;
  const groups = parseDesigns(tiles);
  return { kind: 'tiles', groups, labels: partsOf(labels, '|'), line: line ? printed(line) : undefined };
}

function rackOf({ rack }: SeatView, sort = 'suit'): Tile[] {
  const order = oneOf(['dealt', 'suit', 'rank'], sort, '"sort"');
  return order === 'dealt' ? rack : sortTiles(rack, order);
}

function goalOf({ line, slots, distance }: Match, context: LessonContext): Picture['goal'] {
  const tiles = slots.flat().map(({ tile }) => tile);
  const [suit, ...others] = new Set(tiles.filter(isNumberTile).map(suitOf));
  const name = suit && others.length === 0 ? `In ${SUIT_NAMES[suit].toLowerCase()}s` : 'Your line';
  return { name, groups: printedLine(line, context).groups, toGo: distance };
}

export function pictureOf(
  table: LessonTable | undefined,
  written: PictureAttributes,
  context: LessonContext,
): Picture {
  const words = oneOf(HELPER_WORDS, written.words ?? context.words, '"words"');
  const own = feltWritten(written, context);
  // Lines are shown to be compared with the learner's rack, unless they come with tiles of their own.
  if (own && (own.kind !== 'lines' || own.exposures)) return { felt: own, words };
  if (!table) throw new Error('It has no picture. Give it "tiles", or put a <Deal> before it.');
  const view = learnerView(table);
  const felt = own ?? feltOfGame(table, written, context);
  const picture = withScene({ felt, words }, (scene) => additionsTo(scene, written));
  if (view.phase === 'over' || (written.rack && oneOf(['hidden'], written.rack, '"rack"'))) return picture;
  const { line } = table;
  const isNew = view.phase === 'charleston' || (view.task === 'discard' && view.arrival.by !== 'call');
  return {
    ...picture,
    rack: { tiles: rackOf(view, written.sort), fresh: isNew ? view.fresh : [], lifted: [] },
    goal: line && felt.kind === 'table' ? goalOf(matchFor(line, view), context) : undefined,
  };
}

/** A step opens with its tiles at rest. They made their journey in the step before. */
export const atRest = (picture: Picture): Picture =>
  withScene(picture, ({ piles }) => ({
    piles: piles?.map(({ at, count, relayed }) => ({ at, count, relayed })),
  }));

/** The learner's face-down tiles are drawn large enough to tap, in place of the small piles. */
export const withTray = (picture: Picture, { pass, seat }: CharlestonView): Picture =>
  withScene(picture, () => ({ piles: [], tray: { from: senderTo(pass, seat), count: PASS_SIZE } }));
