import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { Crystal } from './art.js';
import { Explained } from './refusal.js';
import { useLoad } from './use-load.js';
import { useTitle } from './use-title.js';

interface NoticeProps {
  readonly heading: string;
  /** The name that picks a crystal to show on top. */
  readonly crystal?: string;
  readonly children: ComponentChildren;
}

/** A page that says one thing. Its heading is the tab's title too. */
export function Notice({ heading, crystal, children }: NoticeProps): JSX.Element {
  useTitle(heading);
  return (
    <section class="panel notice">
      {crystal !== undefined && <Crystal name={crystal} />}
      <h1>{heading}</h1>
      {children}
    </section>
  );
}

export function BackToStart({ label = 'Back to the start' }: { label?: string }): JSX.Element {
  return (
    <a class="button" href="#/">
      {label}
    </a>
  );
}

/** Stands in for a page that is loading, or that cannot be shown. */
export function Pending({ error }: { error?: string | undefined }): JSX.Element {
  if (error === undefined) return <p class="loading">Loading…</p>;
  return (
    <Notice heading="This cannot be shown">
      <p role="alert">{error}</p>
      <div class="actions">
        <button class="button" onClick={() => location.reload()}>
          Try again
        </button>
        <BackToStart />
      </div>
    </Notice>
  );
}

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
