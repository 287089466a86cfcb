import type { JSX } from 'preact';

/** Stands in for a part of the replay that could not be fetched. */
export function Failure({ of, retry }: { of: string; retry: () => void }): JSX.Element {
  return (
    <div class="panel replay-failure">
      <p role="alert">{of} could not be loaded.</p>
      <button class="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
