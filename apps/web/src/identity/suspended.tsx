import type { JSX } from 'preact';

/** Over every page, for as long as the server refuses this browser's player. */
export function Suspended(): JSX.Element {
  return (
    <div class="panel banner">
      <p role="alert">
        You are suspended on this server, and can only watch public matches. Ask whoever runs it to
        lift that.
      </p>
      <button class="button" onClick={() => location.reload()}>
        Check again
      </button>
    </div>
  );
}
