import type { TableRules } from '#engine/table-rules.ts';
import type { RuleId } from './record.ts';

export type SettingKey = keyof TableRules;

export interface SettingOption {
  value: TableRules[SettingKey];
  /** Permanent: how the choice is written in a link. */
  word: string;
  label: string;
  /** Completes "At your table, …". */
  summary: string;
  rule: RuleId;
}

export interface Setting {
  key: SettingKey;
  /** Permanent: the link's parameter. */
  parameter: string;
  question: string;
  options: [league: SettingOption, other: SettingOption];
}

export const SETTINGS: Record<SettingKey, Setting> = {
  blind: {
    key: 'blind',
    parameter: 'blind',
    question: 'Which tiles does a blind pass use?',
    options: [
      {
        value: 'arriving',
        word: 'arriving',
        label: 'The tiles arriving now',
        summary: 'a blind pass uses the tiles arriving on that same pass',
        rule: 'blind-pass-which-tiles',
      },
      {
        value: 'across',
        word: 'across',
        label: 'The tiles from across',
        summary: 'a blind pass uses the tiles that came from across',
        rule: 'blind-pass-across',
      },
    ],
  },
  emptySeat: {
    key: 'emptySeat',
    parameter: 'empty-seat',
    question: 'What do three players do?',
    options: [
      {
        value: false,
        word: 'no',
        label: 'Skip the Charleston',
        summary: 'three players skip the Charleston',
        rule: 'three-players',
      },
      {
        value: true,
        word: 'yes',
        label: 'Pass with the empty seat',
        summary: 'three players pass with the empty seat',
        rule: 'empty-seat',
      },
    ],
  },
  mush: {
    key: 'mush',
    parameter: 'mush',
    question: 'Does a mush, one more swap in the middle, follow the courtesy pass?',
    options: [
      {
        value: false,
        word: 'no',
        label: 'No mush',
        summary: 'there is no mush (an extra swap at the end)',
        rule: 'after-the-charleston',
      },
      {
        value: true,
        word: 'yes',
        label: 'Yes, we play the mush',
        summary: 'a mush follows the courtesy pass',
        rule: 'mush',
      },
    ],
  },
};

export function chosenOption(key: SettingKey, rules: TableRules): SettingOption {
  const [league, other] = SETTINGS[key].options;
  return rules[key] === other.value ? other : league;
}

export const optionForWord = (key: SettingKey, word: string | null): SettingOption | undefined =>
  SETTINGS[key].options.find((option) => option.word === word?.trim().toLowerCase());

export const tableChoiceText = (key: SettingKey, rules: TableRules): string =>
  `At your table, ${chosenOption(key, rules).summary}.`;

/** The choices in `rules` that are not those of `usual`. */
export const differingOptions = (rules: TableRules, usual: TableRules): SettingOption[] =>
  Object.values(SETTINGS)
    .filter(({ key }) => rules[key] !== usual[key])
    .map(({ key }) => chosenOption(key, rules));

/** Some rulings hold only where the table plays that way, so no question asks about them elsewhere. */
export const holdsAt = (rules: TableRules, rule: string): boolean =>
  (['blind', 'emptySeat'] as const).every((key) =>
    SETTINGS[key].options.every((option) => option.rule !== rule || option.value === rules[key]),
  );
