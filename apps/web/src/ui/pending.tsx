import type { JSX } from 'preact';
import { BackToStart, Notice } from './notice.js';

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
