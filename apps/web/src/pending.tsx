import type { JSX } from 'preact';

/** Stands in for a page that is loading, or that cannot be shown. */
export function Pending({ error }: { error?: string | undefined }): JSX.Element {
  if (error === undefined) return <p class="loading">Loading…</p>;
  return (
    <section class="panel notice">
      <h1>This cannot be shown</h1>
      <p role="alert">{error}</p>
      <a class="button" href="#/">
        Back to the start
      </a>
    </section>
  );
}

export function Refusal({ reason }: { reason: string | null }): JSX.Element | null {
  return reason === null ? null : (
    <p role="alert" class="refusal">
      {reason}
    </p>
  );
}
