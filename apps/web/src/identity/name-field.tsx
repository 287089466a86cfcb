import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, value, onChange }: Props): JSX.Element {
  return (
    <label>
      {label}
      <input
        value={value}
        placeholder="Guest"
        maxLength={40}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
