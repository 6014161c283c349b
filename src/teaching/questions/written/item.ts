import { parseGroups } from '../../../engine/tiles.ts';
import type { RuleId } from '../../../content/rules/index.ts';
import type { Scene } from '../../scenes.ts';
import type { Maker } from '../question.ts';
import type { MixUp, Topic } from '../topics.ts';

/** A question the engine cannot decide, written out. */
export interface WrittenItem {
  id: string;
  topic: Topic;
  mixUp?: MixUp;
  rule: RuleId;
  prompt: string;
  right: string;
  /** Each one something that real players believe. */
  wrong: string[];
  /** Why, in this situation. The rule itself is shown after it. */
  because: string;
  scene?: Scene;
  /** Caption, then tiles in hand notation. */
  exhibits?: Record<string, string>;
}

export const makerFor =
  ({ rule, prompt, right, wrong, because, scene, exhibits }: WrittenItem): Maker =>
  (random) => ({
    rule,
    prompt,
    because,
    scene,
    exhibits:
      exhibits &&
      Object.entries(exhibits).map(([caption, tiles]) => ({ caption, groups: parseGroups(tiles) })),
    choices: random.shuffle([right, ...wrong]).map((label) => ({ label, right: label === right })),
  });
