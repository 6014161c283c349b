// Turns a written step into pictures and a task. It runs in the build, so a lesson's page needs almost none of the engine.
import { inCharleston } from '#engine/view.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import { optionForWord, SETTINGS } from '#teaching/rulings/settings.ts';
import { parseCues, type Cue } from './cues.ts';
import { atRest, pictureOf, withTray, type Setting } from './pictures.ts';
import { QUESTION_NAMES, QUESTIONS, type StepQuestion } from './questions.ts';
import { herViewOf, openStage, readyFor, withCue, type Stage } from './stage.ts';
import type { ChooseTask, Condition, Picture, Step, Task } from './step.ts';
import { taskToMove, taskToPick, taskWritten } from './tasks.ts';
import {
  oneOf,
  partsOf,
  PICTURE_ATTRIBUTES,
  wordsIn,
  type PictureAttributes,
  type StepAttributes,
  type WrittenStep,
} from './written.ts';

/** What one step leaves for the next. */
export interface Carried {
  stage?: Stage;
  /** From the last `<Deal>`. */
  only?: string;
}

function parseCondition(text: string): Condition {
  const [parameter, word = ''] = wordsIn(text);
  const setting = Object.values(SETTINGS).find((each) => each.parameter === parameter)?.key;
  if (setting && optionForWord(setting, word)) return { setting, word };
  throw new Error(`"only" cannot be "${text}". Write a table rule and its choice, such as "blind across".`);
}

/** One set of attributes for each stage of a picture. An attribute that runs out of stages keeps its last. */
function stagesOf(written: StepAttributes): [PictureAttributes, ...PictureAttributes[]] {
  const listed = PICTURE_ATTRIBUTES.map((name) => [name, partsOf(written[name], '>')] as const);
  const stage = (at: number): PictureAttributes =>
    Object.fromEntries(listed.map(([name, stages]) => [name, stages[at] ?? stages.at(-1)]));
  const later = Math.max(1, ...listed.map(([, stages]) => stages.length)) - 1;
  return [stage(0), ...Array.from({ length: later }, (_, at) => stage(at + 1))];
}

function dealt(stage: Stage | undefined): Stage {
  if (stage) return stage;
  throw new Error('It needs a game. Put a <Deal> before it.');
}

function questionIn(written: StepAttributes, stage: Stage | undefined, { card }: Setting): StepQuestion {
  const [name, ...about] = wordsIn(written.ask);
  const ask = QUESTIONS[oneOf(QUESTION_NAMES, name, '"ask"')];
  return ask({ about: about.join(' '), written, card, view: () => herViewOf(dealt(stage)) });
}

/** Gives each wrong choice its words and its rule, and refuses a question without one right answer. */
function checked(task: ChooseTask, { slip: words = '', reviews }: StepAttributes, rule?: RuleId): ChooseTask {
  const rightOnes = task.choices.filter(({ right, reply }) => right && !reply);
  if (rightOnes.length !== 1 && !task.choices.every(({ reply }) => reply))
    throw new Error(`It has ${rightOnes.length} right answers, and needs one.`);
  const choices = task.choices.map(({ label, seat, right, reply, sets, slip = '', scene, rule: own }) => {
    if (right) return { label, seat, right, reply, sets };
    if (!slip && !words) throw new Error(`Add "slip", to say what is wrong with "${label}".`);
    return { label, seat, right, scene, rule: own, slip: `${slip} ${words}`.trim() };
  });
  return { ...task, choices, rule, isForReviewOnly: reviews ? true : undefined };
}

function taskOf(
  written: StepAttributes,
  stage: Stage | undefined,
  move: Cue | undefined,
  setting: Setting,
): { task: Task; question?: StepQuestion } {
  if (move) return { task: taskToMove(dealt(stage), move, written) };
  if (written.pick) return { task: taskToPick(dealt(stage), written, setting.card) };
  if (written.choices) return { task: taskWritten(written.choices) };
  if (!written.ask) return { task: { kind: 'watch' } };
  const question = questionIn(written, stage, setting);
  const { choices, on = choices.some(({ seat }) => seat) ? 'seats' : 'buttons' } = question;
  return { task: { kind: 'choose', on, choices }, question };
}

const isBlind = ({ verb, count }: Cue): boolean => count > 0 && (verb === 'pass' || verb === 'look');

/** The last step left tiles face down before her, and this one opens with them on her rack. */
const isLookDue = (stage: Stage | undefined, unseen: Cue[]): boolean =>
  !!stage &&
  herViewOf(stage).task === 'look' &&
  unseen.some(({ verb, seat }) => verb === 'look' && seat === stage.you);

/** A picture after each move. Before one that she only watches, her tiles rise, so that she sees which go. */
function framesOf(
  start: Stage,
  cues: Cue[],
  hers: Cue | undefined,
  draw: (stage: Stage, cue?: Cue) => Picture,
): { frames: Picture[]; stage: Stage } {
  const frames: Picture[] = [];
  let stage = start;
  for (const cue of cues) {
    if (
      cue !== hers &&
      cue.seat === stage.you &&
      ['pass', 'discard', 'exchange'].includes(cue.verb) &&
      cue.tiles.length > 0
    ) {
      const ready = draw(readyFor(stage, cue), cue);
      frames.push({ ...ready, rack: ready.rack && { ...ready.rack, lifted: cue.tiles } });
    }
    stage = withCue(stage, cue);
    frames.push(draw(stage));
  }
  return { frames, stage };
}

export function compileStep(
  { deal, attributes, ...words }: WrittenStep,
  before: Carried,
  setting: Setting,
): { step: Step; carried: Carried } {
  const opened = deal ? { stage: openStage(deal, setting.card), only: deal.only } : before;
  const written = { ...attributes, only: attributes.only ?? opened.only };
  const cuesIn = (text?: string): Cue[] => (text ? parseCues(text, dealt(opened.stage).you) : []);
  const [unseen, [move], watched] = [cuesIn(written.before), cuesIn(written.move), cuesIn(written.watch)];
  const cues = move ? [move, ...watched] : watched;
  const [coming] = cues;
  const caughtUp = opened.stage && unseen.reduce(withCue, opened.stage);
  const start = caughtUp && coming ? readyFor(caughtUp, coming) : caughtUp;

  const [first, ...later] = stagesOf(written);
  const draw = (stage: Stage | undefined, shown: PictureAttributes, next?: Cue): Picture =>
    pictureOf(
      stage,
      { ...shown, hints: shown.hints ?? (next?.verb === 'pass' ? 'arrows' : undefined) },
      setting,
    );
  const last = later.at(-1) ?? first;
  const played =
    start &&
    framesOf(start, cues, move, (stage, next) =>
      draw(stage, next ? last : { ...last, hints: undefined }, next),
    );

  const drawn = atRest(draw(start, first, coming));
  const picture = start && move && isBlind(move) ? withTray(drawn, inCharleston(herViewOf(start))) : drawn;

  const { task, question } = taskOf(written, start, move, setting);
  const rule = ((written.rule ?? written.reviews) as RuleId | undefined) ?? question?.rule;
  const solved: Picture[] = question?.solved
    ? [{ ...picture, felt: { kind: 'table', scene: question.solved } }]
    : [];
  const frames =
    cues.length > 0 && played ? played.frames : [...later.map((shown) => draw(start, shown)), ...solved];
  if (task.kind === 'watch' && frames.length === 0)
    throw new Error('It has nothing to do. Give it "watch", "move", "ask", "choices" or "pick".');
  // The table in play has no seats to tap.
  const isSeatless = task.kind === 'choose' && task.on === 'seats' && picture.felt.kind !== 'table';

  const step: Step = {
    ...words,
    picture,
    frames,
    task:
      task.kind === 'choose'
        ? checked({ ...task, on: isSeatless ? 'buttons' : task.on }, written, move ? undefined : rule)
        : task,
    rule,
    leadIn: isLookDue(before.stage, unseen) ? 'Look at your new tiles' : undefined,
    only: written.only ? parseCondition(written.only) : undefined,
    needs: written.needs ? wordsIn(written.needs) : undefined,
  };
  return { step, carried: { stage: played?.stage, only: opened.only } };
}
