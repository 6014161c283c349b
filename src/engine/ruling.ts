/** The engine's answer to "may I?", with the id of the rule record that decides it. */
export interface Ruling<Rule extends string> {
  legal: boolean;
  rule: Rule;
}

export const allow = <Rule extends string>(rule: Rule): Ruling<Rule> => ({ legal: true, rule });
export const forbid = <Rule extends string>(rule: Rule): Ruling<Rule> => ({ legal: false, rule });
