import { describe, expect, it } from 'vitest';
import { withAnswer } from '#storage/merge.ts';
import { dueRules, LONGEST_GAP_DAYS, schedule } from '#storage/schedule.ts';

const DAY = 86_400_000;
const day = (number) => Date.UTC(2027, 0, 1) + number * DAY;
const log = (right, wrong = []) => ({ right: right.map(day), wrong: wrong.map(day) });
const gap = (answers) => (schedule({ rule: answers }, day(999))[0].due - Math.max(...answers.right)) / DAY;

it('brings a missed rule back at once, ahead of the rest', () =>
  expect(
    dueRules(schedule({ old: log([-90]), known: log([0]), missed: log([-7], [0]) }, day(0)), day(0)),
  ).toEqual(['missed', 'old']));

it('brings a rule put right back sooner than one never missed', () =>
  expect(gap(log([0.001], [0]))).toBeLessThan(gap(log([0]))));

it('lets a mastered rule recede, but never past the cap', () => {
  expect(gap(log([0, 7]))).toBeGreaterThan(gap(log([0])));
  const mastered = schedule({ rule: log([0, 7, 14, 42, 70, 98]) }, day(98));
  expect(mastered[0].strength).toBe('solid');
  expect(dueRules(mastered, day(98 + 14))).toEqual([]);
  expect(dueRules(mastered, day(98 + LONGEST_GAP_DAYS))).toEqual(['rule']);
});

it('does not take one sitting’s right answers for mastery', () =>
  expect(schedule({ rule: log([0, 0.001, 0.002, 0.003, 0.004]) }, day(1))[0].strength).toBe('learning'));

it('keeps a solid rule solid, however often she gets it right in one sitting', () => {
  const sitting = Array.from({ length: 30 }, (_, answer) => 70 + answer / 1000);
  expect(gap(log([0, 7, 14, 42, ...sitting]))).toBe(LONGEST_GAP_DAYS);
});

it('schedules a rule whose answers date from the first instant of 1970', () =>
  expect(dueRules(schedule({ rule: { right: [5], wrong: [0] } }, day(0)), day(0))).toEqual(['rule']));

describe('once a clock that was a year ahead is put right', () => {
  const recall = (answers, now) => schedule({ rule: answers }, now)[0];

  it('a miss today is due today', () => {
    const answers = withAnswer(log([365]), false, day(0));
    expect(recall(answers, day(0))).toMatchObject({ strength: 'shaky', due: day(0) });
  });

  it('one right answer clears a miss from the future, and no answer is lost', () => {
    const answers = withAnswer(log([-9], [365, 366]), true, day(0));
    expect(recall(answers, day(0)).strength).toBe('learning');
    expect([answers.right.length, answers.wrong.length]).toEqual([2, 2]);
  });

  it('a right answer from the future does not put its review off for a year', () =>
    expect(dueRules([recall(log([365]), day(0))], day(0))).toEqual(['rule']));
});

it('keeps two answers of one instant in their order', () =>
  expect(withAnswer(withAnswer(log([]), true, 50), false, 50)).toEqual({ right: [50], wrong: [51] }));
