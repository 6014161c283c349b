import { useEffect, useMemo, useState } from 'react';
import { useTableRules } from '#components/ui/use-saved.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { dropFromQuery, onNavigate, readQuery } from '#links/history.ts';
import { rulesWithLink } from '#links/table-rules.ts';
import { SETTINGS, type SettingKey } from '#teaching/rulings/settings.ts';

/** The learner's table rules, overridden by any that the lesson's link names, and a way to drop some of those overrides. */
export function useLessonRules(): [TableRules, (settings: SettingKey[]) => void] {
  const own = useTableRules();
  const [dropped, setDropped] = useState<string[]>([]);
  const tableRules = useMemo(() => {
    const query = readQuery();
    dropped.forEach((parameter) => query.delete(parameter));
    return rulesWithLink(own, query);
  }, [own, dropped]);

  // Back leads to addresses that still name them.
  useEffect(() => {
    const drop = (): void => dropFromQuery(dropped);
    drop();
    return onNavigate(drop);
  }, [dropped]);

  return [tableRules, (settings) => setDropped(settings.map((key) => SETTINGS[key].parameter))];
}
