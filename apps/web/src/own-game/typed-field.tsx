import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isList, type Shape } from '#form-shape';

/** What was typed, as a value. If it fits no type it is sent as text, and the server says why not. */
function valueOf(text: string, shape: Shape): unknown {
  if (shape.kind === 'text') return text;
  if (shape.kind === 'list') {
    // Nothing after a comma is no item, though it would read as the number 0.
    const items = text.split(',').flatMap((item) => item.trim() || []);
    return items.map((item) => valueOf(item, shape.item));
  }
  if (shape.kind === 'number' && Number.isFinite(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function textOf(value: unknown, shape?: Shape): string {
  if (value === undefined || value === null) return '';
  if (isList(value) && shape?.kind === 'list') return value.join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function placeholderOf(shape: Shape): string {
  if (shape.default !== undefined || shape.kind !== 'number') return textOf(shape.default, shape);
  const { min, max } = shape;
  if (min !== undefined) return max !== undefined ? `${min} to ${max}` : `${min} or more`;
  return max !== undefined ? `Up to ${max}` : '';
}

interface TypedFieldProps {
  readonly label: string;
  readonly shape: Shape;
  readonly value: unknown;
  /** The value of the field once it is emptied. */
  readonly empty: unknown;
  readonly invalid: boolean;
  readonly onChange: (value: unknown) => void;
}

/** A value that is typed. The field keeps its own text, or "1." and "a," could never be. */
export function TypedField({
  label,
  shape,
  value,
  empty,
  invalid,
  onChange,
}: TypedFieldProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  const isCurrent = typed && JSON.stringify(typed.value) === JSON.stringify(value);
  const shared = {
    value: isCurrent ? typed.text : textOf(value ?? shape.default, shape),
    placeholder: placeholderOf(shape),
    'aria-invalid': invalid,
    onInput({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }): void {
      const next = { text, value: text === '' ? empty : valueOf(text, shape) };
      setTyped(next);
      onChange(next.value);
    },
  };
  return (
    <label class={shape.kind === 'number' ? undefined : 'wide'}>
      {label}
      {shape.kind === 'list' && ' (with commas)'}
      {shape.kind === 'json' && ' (as JSON)'}
      {shape.kind === 'number' ? (
        <input
          type="number"
          step={shape.whole ? 1 : 'any'}
          min={shape.min}
          max={shape.max}
          {...shared}
        />
      ) : (
        <input dir="auto" autocomplete="off" autocapitalize="none" {...shared} />
      )}
    </label>
  );
}
