import type { JSX } from 'preact';

interface Props {
  /** What turns it on, and what turns it off: "Hide" and "Show". */
  readonly labels: readonly [on: string, off: string];
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

/** A button for each way. One button that changed its meaning would be undone by a second press. */
export function OnOff({ labels: [on, off], isOn, onChange }: Props): JSX.Element {
  const way = (label: string, wanted: boolean): JSX.Element => (
    <button
      class="button"
      aria-disabled={wanted === isOn}
      onClick={() => wanted !== isOn && onChange(wanted)}
    >
      {label}
    </button>
  );
  return (
    <>
      {way(on, true)}
      {way(off, false)}
    </>
  );
}
