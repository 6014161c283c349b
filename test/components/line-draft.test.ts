import { expect, it } from 'vitest';
import {
  BLANK_DRAFT,
  draftOf,
  readDraft,
  versionsOf,
  withGroups,
  withSymbol,
} from '#components/card/editor/draft.ts';
import { writeGroups, writeLine } from '#engine/card/notation.ts';

const shown = (draft) => versionsOf(draft).map(writeGroups).join(' -or- ');
const editing = (groups) => draftOf({ section: '', name: `${groups} X 25`, line: '' });

it.each([
  'FFF 22 44 666 8888',
  'F 1111 222 333 444',
  '1 22 333 4444 NEWS',
  'FF 2026 222 66 DDD',
  'FFFF 2468 222 DDD',
  'NN EEE WWW SS 2000',
  '222 000 2222 6666',
  '11 2345 111 DDDD F',
])('groups %s when it is tapped with no Space', (groups) =>
  expect([...groups.replaceAll(' ', '')].reduce(withSymbol, '')).toBe(groups),
);

it.each([
  ['FFFF 2468a 222b 222c', 'FFFF 24 68 222 222', 8, 'FFFF 24a 68a 222b 222c'],
  ['FFFF 2468b 222a 222c', 'FFFF 24 68 222 222', 8, 'FFFF 24b 68b 222a 222c'],
  ['FFFF 2468a 222b 222c', '2468 222 222', 0, '2468a 222b 222c'],
  ['FFFF 222a 222b 222c', 'FFFF 222 222', 5, 'FFFF 222b 222c'],
  ['FFFF 222a 222b 222c', 'FFFF 222 222', 12, 'FFFF 222a 222b'],
  ['FFFF 222a 222b 222c', 'FFFF 222 444 222', 12, 'FFFF 222a 444b 222c'],
  ['FF 11a 22b -or- FF 11b 22c', 'F F 11 22 -or- FF 11 22', 2, 'F F 11a 22b -or- FF 11b 22c'],
])('keeps each color when %s is edited to %s', (before, typed, caret, after) =>
  expect(shown(withGroups(editing(before), typed, caret))).toBe(after),
);

it.each([
  ['FF 11b 22c', ['FF 11 2', 'FF 11 ', 'FF 11 4', 'FF 11 44'], 'FF 11b 44c'],
  ['FF 11b 22c', ['FF 1 22', 'FF  22', 'FF 5 22', 'FF 55 22'], 'FF 55b 22c'],
  ['11b 22c', ['1 22', ' 22', '5 22'], '5b 22c'],
  ['11b 22c', ['11 22 ', '11 22 3'], '11b 22c 3a'],
])('keeps the color of a group of %s that is erased and typed again', (before, steps, after) =>
  expect(shown(steps.reduce((draft, typed) => withGroups(draft, typed, 0), editing(before)))).toBe(after),
);

it('keeps the colors through a slip that cannot be read', () => {
  const slipped = withGroups(editing('11a 22b 33c'), '11 q22 33', 4);
  expect(shown(withGroups(slipped, '11 22 33', 3))).toBe('11a 22b 33c');
});

it('reads a line under the section that she chose', () => {
  const { line } = readDraft({ ...editing('F 1111a 111b 11c WWWW'), section: 'Like numbers' });
  expect(writeLine(line)).toBe('F 1111a 111b 11c WWWW X25 any');
});

it('opens a saved line whose words are damaged', () =>
  expect(draftOf({ section: 'A', name: '(', line: 'x' })).toEqual({
    ...BLANK_DRAFT,
    section: 'A',
    replaces: 'x',
  }));
