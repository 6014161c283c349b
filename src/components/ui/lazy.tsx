import type { ComponentType, ReactNode } from 'react';
import { fetchAhead } from '#browser/in-use.ts';
import { NotLoaded } from './Failure.tsx';
import { useLoaded } from './use-loaded.ts';

/**
 * A component that is fetched once the page is in use, or when it is first drawn. It differs from React's `lazy` in two
 * ways: a failed fetch can be tried again, and a component that has already arrived is drawn at once.
 */
export function lazy<Props extends object>(
  what: string,
  load: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
): ComponentType<Props> {
  let Arrived: ComponentType<Props> | undefined;
  const fetchIt = async (): Promise<unknown> => (Arrived = await load());
  fetchAhead(fetchIt);
  return function Lazy(props) {
    const { retry } = useLoaded(Arrived ? null : fetchIt);
    if (Arrived) return <Arrived {...props} />;
    return retry ? <NotLoaded what={what} onRetry={retry} /> : placeholder;
  };
}
