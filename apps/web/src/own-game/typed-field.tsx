import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isCommaList, isNumeric, type Schema, textOf, valueOf } from './option-schema.js';

interface Props {
  readonly label: string;
  readonly schema: Schema;
  readonly value: unknown;
  /** Is given undefined when the field is emptied. */
  readonly onChange: (value: unknown) => void;
}

/** An option that is typed. The field keeps its own text, or "1." and "a," could never be. */
export function TypedField({ label, schema, value, onChange }: Props): JSX.Element {
  const [defaultValue] = useState(textOf(value, schema));
  const shared = {
    defaultValue,
    placeholder: textOf(schema.default, schema),
    onInput: ({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }) =>
      onChange(text === '' ? undefined : valueOf(text, schema)),
  };
  const { type, minimum, maximum, minLength, maxLength } = schema;
  return (
    <label>
      {label}
      {isCommaList(schema) && ' (with commas)'}
      {isNumeric(schema) ? (
        <input
          type="number"
          step={type === 'integer' ? 1 : 'any'}
          min={minimum}
          max={maximum}
          {...shared}
        />
      ) : (
        <input minLength={minLength} maxLength={maxLength} {...shared} />
      )}
    </label>
  );
}
