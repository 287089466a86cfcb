import type { JSX } from 'preact';

/** Stands in for a page that is loading, or that cannot be shown. */
export function Pending({ error }: { error?: string | undefined }): JSX.Element {
  if (error === undefined) return <p class="loading">Loading…</p>;
  return (
    <section class="panel notice">
      <h1>This cannot be shown</h1>
      <p role="alert">{error}</p>
      <div class="actions">
        <button class="button" onClick={() => location.reload()}>
          Try again
        </button>
        <a class="button" href="#/">
          Back to the start
        </a>
      </div>
    </section>
  );
}
