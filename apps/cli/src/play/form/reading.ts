// The values that fit on one line: what each looks like, and how it is read.
import type { Bounds, Shape } from '#form-shape';
import { counted, describeMove, eitherOf } from '#narration';
import { folded } from '../commands.js';

export type Reading = { readonly value: unknown } | { readonly complaint: string };

export interface Reader {
  /** Such as "0 to 9". It may be empty. */
  readonly hint: string;
  read(text: string): Reading;
}

const MOST_CHOICES_SHOWN = 16;

/** Null for a shape that takes several questions. */
export function readerOf(shape: Shape): Reader | null {
  switch (shape.kind) {
    case 'choice':
      return choiceReader(shape.values.map((value) => ({ name: describeMove(value), value })));
    case 'number':
      return numberReader(shape);
    case 'text': {
      const length = rangeOf({ ...shape, min: shape.min === 1 ? undefined : shape.min });
      return { hint: length && `${length} characters`, read: (value) => ({ value }) };
    }
    case 'list':
      return listReader(shape);
    case 'json':
      return { hint: 'as JSON', read: readJson };
    case 'tuple':
    case 'object':
    case 'union':
      return null;
  }
}

function rangeOf({ min, max }: Bounds): string {
  if (min === undefined) return max === undefined ? '' : `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? String(min) : `${min} to ${max}`;
}

const isWithin = (value: number, { min = -Infinity, max = Infinity }: Bounds): boolean =>
  value >= min && value <= max;

export function numberReader(shape: Bounds & { readonly whole: boolean }): Reader {
  const [noun, range] = [shape.whole ? 'a whole number' : 'a number', rangeOf(shape)];
  return {
    hint: range || noun,
    read(text) {
      const value = /^[-+]?\d*\.?\d+$/.test(folded(text)) ? Number(folded(text)) : NaN;
      const fits = isWithin(value, shape) && (!shape.whole || Number.isInteger(value));
      return fits ? { value } : { complaint: `Type ${noun}${range && `, ${range}`}.` };
    },
  };
}

/** A name counts in any case, and so does its start, as long as only one fits. */
export function choiceReader(
  choices: readonly { readonly name: string; readonly value: unknown }[],
): Reader {
  const names = choices.slice(0, MOST_CHOICES_SHOWN).map(({ name }) => name);
  const more = choices.length - names.length;
  const hint = eitherOf(more > 0 ? [...names, counted(more, 'other')] : names);
  return {
    hint,
    read(text) {
      const answer = folded(text);
      const tests = [
        (name: string) => name === text,
        (name: string) => folded(name) === answer,
        // "1" is not the start of "12".
        (name: string) => /\D$/.test(answer) && folded(name).startsWith(answer),
      ];
      const [found, another] =
        tests
          .map((test) => choices.filter(({ name }) => test(name)))
          .find(({ length }) => length > 0) ?? [];
      return found && !another ? { value: found.value } : { complaint: `Type ${hint}.` };
    },
  };
}

/** Free text can hold any separator, so a list of it is asked for item by item. */
function listReader({ item, ...bounds }: Bounds & { readonly item: Shape }): Reader | null {
  const isWords =
    item.kind === 'choice' && item.values.every((value) => !/[\s,]/.test(describeMove(value)));
  const reader = (isWords || item.kind === 'number') && !item.nullable ? readerOf(item) : null;
  if (!reader) return null;
  const count = rangeOf(bounds) || 'any number';
  const orNone = isWithin(0, bounds) ? '; - for none' : '';
  return {
    hint: `${count} on one line, each ${reader.hint}${orNone}`,
    read(text) {
      const words = text === '-' ? [] : (text.match(/[^\s,]+/g) ?? []);
      if (!isWithin(words.length, bounds))
        return { complaint: `Type ${count}, with spaces between them.` };
      const readings = words.map((word) => reader.read(word));
      const values = readings.flatMap((reading) => ('value' in reading ? [reading.value] : []));
      return readings.find((reading) => 'complaint' in reading) ?? { value: values };
    },
  };
}

export function readJson(text: string): Reading {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { complaint: 'That is not JSON. Text goes in double quotes.' };
  }
}
