// Tasks that she does with her rack or the buttons under it.
import type { BrokenRule } from '#engine/broken-rules.ts';
import type { Card } from '#engine/card/card.ts';
import { receiverOf } from '#engine/charleston/passes.ts';
import { tilesIn } from '#engine/play/board.ts';
import { slipIn } from '#engine/play/slips.ts';
import { DIRECTIONS, seatAt } from '#engine/seats.ts';
import { countOf, naturals, parseTiles, tileName, without, type Tile } from '#engine/tiles.ts';
import { inCharleston, viewOf } from '#engine/view.ts';
import { shareWanting } from '#players/danger.ts';
import { capitalized, countWord } from '#teaching/narration/words.ts';
import type { Choice } from '#teaching/questions/question.ts';
import { parseCues, type Cue } from './cues.ts';
import { matchFor } from './pictures.ts';
import { herViewOf, lineNamed, moveOf, type Stage } from './stage.ts';
import type { ChooseTask, PickTask, Slip } from './step.ts';
import { partsOf, seatIn, type StepAttributes } from './written.ts';

export const named = (tile: Tile): string =>
  tile === 'F' || tile === 'J' ? tileName(tile).toLowerCase() : tile === 'WD' ? 'soap' : tileName(tile);

/** The tiles on her rack that count toward a line. */
function usefulTiles(stage: Stage, line = stage.line): Tile[] {
  const view = herViewOf(stage);
  return line ? without(matchFor(line, view).used, tilesIn(view.board.exposures[view.seat]).flat()) : [];
}

function pickTask(stage: Stage, tiles: Tile[], label: string, whyNot: (tile: Tile) => Slip): PickTask {
  const others = without(herViewOf(stage).rack, tiles);
  if (others.length + tiles.length !== herViewOf(stage).rack.length)
    throw new Error(`Her rack does not hold ${tiles.join(' ')}.`);
  return {
    kind: 'pick',
    tiles,
    faceDown: 0,
    isSingle: false,
    buttons: [{ label }],
    whyNot: Object.fromEntries(others.map((tile) => [tile, whyNot(tile)])),
  };
}

/** The step's own words may name the tile that she chose, as "@". */
const ownWords = ({ slip }: StepAttributes, otherwise: string, tile: Tile): Slip => ({
  words: (slip ?? otherwise).replace('@', named(tile)),
});

/** `pick` is a list of tiles, or names them by what they are good for. */
export function taskToPick(stage: Stage, written: StepAttributes, card: Card): PickTask {
  const { rack } = herViewOf(stage);
  const useful = usefulTiles(stage, written.line ? lineNamed(card, written.line) : stage.line);
  const task = (tiles: Tile[], words: string): PickTask => ({
    ...pickTask(stage, tiles, 'Check', (tile) => ownWords(written, words, tile)),
    isSingle: tiles.length === 1,
  });
  switch (written.pick) {
    case 'useful':
      return task(useful, 'This line has no place for that @.');
    case 'spare':
      return task(without(rack, useful), 'Your line needs that @.');
    case 'pairs':
      return task(
        naturals(rack).filter((tile) => countOf(rack, tile) > 1),
        'You have only one @.',
      );
    default:
      return task(parseTiles(written.pick ?? ''), 'Not the @.');
  }
}

function taskToGive(stage: Stage, { verb, tiles }: Cue, label: string, written: StepAttributes): PickTask {
  const useful = usefulTiles(stage);
  const isWanted = (tile: Tile): boolean => shareWanting(herViewOf(stage), seatIn(written.beware), tile) > 0;
  if (written.beware && tiles.some(isWanted))
    throw new Error(`${written.beware} could use that tile. Discard a safe one.`);
  const slip = (tile: Tile): Slip => {
    if (verb === 'exchange')
      return { words: `Her joker stands for the ${tiles.map(named).join()}.`, rule: 'joker-exchange' };
    if (tile === 'J') return { words: 'Keep your joker. It is far too useful to throw away.' };
    if (written.beware && !useful.includes(tile) && isWanted(tile))
      return { words: `The ${named(tile)} fits those exposures.`, rule: 'advice-read-exposures' };
    return useful.includes(tile)
      ? { words: `Keep that ${named(tile)}. Your line needs it.` }
      : ownWords(
          written,
          stage.line ? 'It is spare too, but keep the @ for now.' : 'Keep the @ for now.',
          tile,
        );
  };
  return { ...pickTask(stage, tiles, label, slip), isSingle: verb !== 'pass' };
}

function taskToPass(stage: Stage, cue: Cue, written: StepAttributes): PickTask {
  const { seat, task, pass, passSize, rack, held, blindRule } = inCharleston(herViewOf(stage));
  const ways = written.hints === 'none' ? DIRECTIONS : [pass.direction];
  return {
    ...taskToGive(stage, cue, '', written),
    faceDown: cue.count,
    sight: { seat, task, pass, passSize, rack, held, blindRule },
    buttons: ways.map((way) => ({
      label: `Pass ${way}`,
      to: ways.length > 1 ? seatAt(seat, way) : receiverOf(pass, seat),
    })),
  };
}

/** In the order that they stand in. */
const BUTTONS: Partial<Record<Cue['verb'], string>> = {
  agree: 'Continue',
  stop: 'Stop',
  look: 'Look at your new tiles',
  draw: 'Draw',
  exchange: 'Exchange',
  discard: 'Discard',
  'let-go': 'Let it go',
  call: 'Call',
  mahjong: 'Mahjong',
};

const REFUSALS: Partial<Record<BrokenRule, string>> = {
  'call-for-what': 'You have nothing to make three alike with.',
  'call-for-pair': 'That would make only a pair.',
  'call-for-run': 'Those tiles are not alike.',
  'card-match-exactly': 'Your hand is not complete yet.',
  'classic-win': 'Your hand is not complete yet.',
  'classic-claim': 'It completes nothing on your rack.',
  'joker-discarded': 'That joker is out of the game.',
};

const MISSED: Partial<Record<Cue['verb'], string>> = {
  call: 'You need that tile, so call it.',
  mahjong: 'That tile wins your hand!',
};

function taskToPress(stage: Stage, cue: Cue, written: StepAttributes): ChooseTask {
  const view = viewOf(stage.game, stage.you);
  const place = ({ verb, count }: Cue): number => Object.keys(BUTTONS).indexOf(verb) + count;
  const slipFor = (other: Cue): Partial<Choice> => {
    const rule = slipIn(view, moveOf(view, other)) ?? undefined;
    return { rule, slip: (rule && REFUSALS[rule]) ?? MISSED[cue.verb] ?? '' };
  };
  return {
    kind: 'choose',
    on: 'buttons',
    choices: [cue, ...parseCues(written.or, stage.you)]
      .sort((a, b) => place(a) - place(b))
      .map((each) => ({
        label:
          BUTTONS[each.verb] ??
          (written.or ? capitalized(countWord(each.count)) : `Say “${countWord(each.count)}”`),
        right: each === cue,
        ...(each !== cue && slipFor(each)),
      })),
  };
}

export function taskToMove(stage: Stage, cue: Cue, written: StepAttributes): PickTask | ChooseTask {
  const { verb, count } = cue;
  if (verb === 'pass') return taskToPass(stage, cue, written);
  if (verb === 'discard' || verb === 'exchange') return taskToGive(stage, cue, capitalized(verb), written);
  if (verb === 'look' && count > 0)
    return {
      kind: 'pick',
      tiles: [],
      faceDown: count,
      isSingle: false,
      buttons: [{ label: 'Set aside' }],
      whyNot: {},
    };
  return taskToPress(stage, cue, written);
}

/** "*Right | Wrong: why not". With no star, no answer is wrong, and each has its reply. */
export function taskWritten(text: string): ChooseTask {
  const isOpinion = !text.includes('*');
  return {
    kind: 'choose',
    on: 'buttons',
    choices: partsOf(text, '|').map((written) => {
      const [label = '', words = ''] = partsOf(written, ':');
      if (isOpinion) return { label, right: true, reply: words };
      return label.startsWith('*')
        ? { label: label.slice(1), right: true }
        : { label, right: false, slip: words };
    }),
  };
}
