/** The part of JSON Schema that the form for a new match reads. */
export interface Schema {
  readonly type?: string | readonly string[];
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
}

/** A field that may also be null is asked for as if it could not. */
export function withoutNull(schema: Schema): Schema {
  const branches = (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== 'null');
  if (branches?.length === 1)
    return { ...schema, anyOf: undefined, oneOf: undefined, ...branches[0] };
  const types = [schema.type].flat().filter((type) => type !== 'null');
  return types.length === 1 ? { ...schema, type: types[0] } : schema;
}

/** All the values that a schema allows, if it lists them. */
export function valuesOf(schema: Schema): readonly unknown[] | undefined {
  if ('const' in schema) return [schema.const];
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [true, false];
  const branches = (schema.anyOf ?? schema.oneOf)?.map(valuesOf);
  return branches?.every(Boolean) ? branches.flat() : undefined;
}

export const isNumeric = ({ type }: Schema): boolean => type === 'integer' || type === 'number';

/** A list of numbers or of words is typed with commas between them. */
export const isCommaList = ({ items }: Schema): boolean =>
  items !== undefined && (isNumeric(items) || items.type === 'string');

/** What was typed, as a value. If it fits no type it is sent as text, and the server says why not. */
export function valueOf(text: string, schema: Schema): unknown {
  if (schema.type === 'string') return text;
  if (isCommaList(schema)) {
    // Nothing after a comma is no item, though it would read as the number 0.
    const items = text.split(',').flatMap((item) => item.trim() || []);
    return items.map((item) => valueOf(item, schema.items ?? {}));
  }
  if (isNumeric(schema) && Number.isFinite(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function textOf(value: unknown, schema: Schema): string {
  if (value === undefined || value === null) return '';
  if (Array.isArray(value) && isCommaList(schema)) return value.join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}
