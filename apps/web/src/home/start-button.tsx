import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly busy: boolean;
  readonly onStart: () => void;
}

/** A way to start a match besides the form's own. It too needs the form to be valid. */
export function StartButton({ label, busy, onStart }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button large"
      aria-disabled={busy}
      onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && onStart()}
    >
      {label}
    </button>
  );
}
