// What every chart tells its page. `useSaving` hears both.
import type { RuleId } from '#teaching/rulings/record.ts';

/** The learner's place has changed, and should be saved. */
export interface Moved {
  type: 'moved';
}

/** A first try has shown whether the learner knows a rule. */
export interface Answered {
  type: 'answered';
  rule: RuleId;
  isRight: boolean;
}
