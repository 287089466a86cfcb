// The values that a form's fields start with, and can hold.
import { isList, isRecord, type JsonRecord, type Shape } from '#form-shape';

/** A schema that a value fits, for a game whose own cannot be told as JSON Schema. */
export function schemaLike(value: unknown): JsonRecord {
  if (isList(value)) return { type: 'array', items: schemaLike(value[0]) };
  if (!isRecord(value)) return { type: typeof value };
  const properties = Object.entries(value).map(([name, part]): [string, JsonRecord] => [
    name,
    name === 'type' ? { const: part } : schemaLike(part),
  ]);
  return { properties: Object.fromEntries(properties), required: Object.keys(value) };
}

/** What a field that has to be there holds before anything is put into it. */
export function blankOf(shape: Shape): unknown {
  if (shape.default !== undefined) return shape.default;
  if (shape.nullable) return null;
  return emptyOf(shape);
}

/** As `blankOf`, but never null or a default. Undefined for what must be typed first. */
export function emptyOf(shape: Shape): unknown {
  switch (shape.kind) {
    case 'choice':
      return isYesOrNo(shape) ? false : shape.values[0];
    case 'text':
      return '';
    case 'list':
      return Array.from({ length: shape.min ?? 0 }, () => blankOf(shape.item));
    case 'tuple':
      return shape.items.map(blankOf);
    case 'object':
      return Object.fromEntries(
        shape.members.flatMap(({ name, shape, required }) =>
          required ? [[name, blankOf(shape)]] : [],
        ),
      );
    case 'union':
      return shape.branches[0] && blankOf(shape.branches[0]);
    case 'number':
    case 'json':
      return undefined;
  }
}

export const isYesOrNo = (shape: Shape): boolean =>
  shape.kind === 'choice' &&
  shape.values.length === 2 &&
  shape.values.every((value) => typeof value === 'boolean');

/** Whether a shape's fields can hold a value, however unfinished that is. */
export function holds(shape: Shape, value: unknown): boolean {
  switch (shape.kind) {
    case 'choice':
      return shape.values.includes(value);
    case 'text':
      return typeof value === 'string';
    case 'number':
      return typeof value === 'number' || value === undefined;
    case 'list':
    case 'tuple':
      return isList(value);
    case 'object':
      return (
        isRecord(value) &&
        Object.entries(value).every(([name, part]) => {
          const member = shape.members.find((one) => one.name === name)?.shape;
          if (member?.kind !== 'choice') return member !== undefined;
          return part === undefined || part === null || holds(member, part);
        })
      );
    case 'union':
      return shape.branches.some((branch) => holds(branch, value));
    case 'json':
      return true;
  }
}
