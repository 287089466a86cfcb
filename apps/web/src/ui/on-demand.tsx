import type { FunctionComponent, JSX } from 'preact';
import { Pending } from './pending.js';
import { Explained } from './refusal.js';
import { useLoad } from './use-load.js';

const NOT_LOADED = 'This page could not be loaded. The server may be away, or have been upgraded.';

/** A page whose code is fetched when it is first opened, so that a match need not wait for it. */
export function onDemand<P extends object>(
  fetchPage: () => Promise<FunctionComponent<P>>,
): FunctionComponent<P> {
  let Page: FunctionComponent<P> | undefined;
  async function load(): Promise<void> {
    Page = await fetchPage().catch(() => {
      throw new Explained(NOT_LOADED);
    });
  }
  return function OnDemand(props: P): JSX.Element {
    const { error } = useLoad(load, []);
    return Page ? <Page {...props} /> : <Pending error={error} />;
  };
}
