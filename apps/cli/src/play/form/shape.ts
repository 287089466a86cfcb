// A move's JSON Schema (draft-07), as much of it as it takes to ask for a value. The server checks the rest.
import { z } from 'zod';

export type Shape = Kind & {
  /** The schema's description. */
  readonly about?: string;
  /** What the game fills in if the value is left out. */
  readonly usual?: unknown;
  readonly takesNull?: boolean;
};

type Kind =
  | { readonly kind: 'choice'; readonly values: readonly unknown[] }
  | ({ readonly kind: 'number'; readonly whole: boolean } & Bounds)
  | ({ readonly kind: 'text' } & Bounds)
  | ({ readonly kind: 'list'; readonly item: Shape } & Bounds)
  | { readonly kind: 'tuple'; readonly items: readonly Shape[] }
  | { readonly kind: 'object'; readonly fields: readonly Field[] }
  | { readonly kind: 'union'; readonly options: readonly Shape[] }
  /** Whatever has no question of its own is typed as JSON. */
  | { readonly kind: 'json' };

/** Both are included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export interface Field {
  readonly name: string;
  readonly shape: Shape;
  readonly required: boolean;
}

/** A keyword that is malformed counts as missing. */
const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema.optional().catch(undefined);
// Libraries give every whole number the bounds of a safe integer, which tell a player nothing.
const bound = lenient(z.number().gt(Number.MIN_SAFE_INTEGER).lt(Number.MAX_SAFE_INTEGER));
const list = lenient(z.array(z.unknown()));

const keywordsSchema = z.object({
  $ref: lenient(z.string()),
  type: lenient(z.union([z.string(), z.array(z.string())])),
  description: lenient(z.string()),
  default: z.unknown().optional(),
  const: z.unknown().optional(),
  enum: list,
  anyOf: list,
  oneOf: list,
  allOf: list,
  properties: lenient(z.record(z.string(), z.unknown())),
  required: lenient(z.array(z.string())),
  items: z.unknown().optional(),
  minimum: bound,
  maximum: bound,
  exclusiveMinimum: bound,
  exclusiveMaximum: bound,
  minLength: bound,
  maxLength: bound,
  minItems: bound,
  maxItems: bound,
});
type Keywords = z.infer<typeof keywordsSchema>;

const ANY: Shape = { kind: 'json' };

export function shapeOf(root: unknown): Shape {
  /** `within` has the references that led here: one that comes round again would never end. */
  function read(schema: unknown, within: readonly string[]): Shape {
    const keywords = keywordsSchema.safeParse(schema).data;
    if (!keywords) return ANY;
    const { description: about, default: usual } = keywords;
    return {
      ...kindOf(keywords, within),
      ...(about !== undefined && { about }),
      ...(usual !== undefined && { usual }),
    };
  }

  function kindOf(keywords: Keywords, within: readonly string[]): Shape {
    const { $ref, type, allOf, anyOf = keywords.oneOf, ...rest } = keywords;
    const inner = (schema: unknown): Shape => read(schema, within);
    if ($ref !== undefined)
      return within.includes($ref) ? ANY : read(pointedAt(root, $ref), [...within, $ref]);
    if (keywords.const !== undefined) return choiceOf([keywords.const]);
    if (keywords.enum) return unionOf([choiceOf(keywords.enum)]);
    if (Array.isArray(type)) return unionOf(type.map((one) => inner({ ...rest, type: one })));
    const parts = [...(allOf ?? []).map(inner), ...(anyOf ? [unionOf(anyOf.map(inner))] : [])];
    return parts.reduce(both, ofType(keywords, inner));
  }

  return read(root, ['#']);
}

function ofType(keywords: Keywords, inner: (schema: unknown) => Shape): Shape {
  const { properties, required = [], items } = keywords;
  switch (keywords.type ?? (properties && 'object')) {
    case 'null':
      return choiceOf([null]);
    case 'boolean':
      return choiceOf([true, false]);
    case 'string':
      return { kind: 'text', min: keywords.minLength, max: keywords.maxLength };
    case 'number':
      return { kind: 'number', whole: false, min: keywords.minimum, max: keywords.maximum };
    case 'integer': {
      const { exclusiveMinimum: above, exclusiveMaximum: below } = keywords;
      const min = above === undefined ? keywords.minimum : Math.floor(above) + 1;
      const max = below === undefined ? keywords.maximum : Math.ceil(below) - 1;
      return { kind: 'number', whole: true, min, max };
    }
    case 'array':
      return Array.isArray(items)
        ? { kind: 'tuple', items: items.map(inner) }
        : { kind: 'list', item: inner(items), min: keywords.minItems, max: keywords.maxItems };
    case 'object': {
      if (!properties) return ANY;
      const fields = Object.entries(properties).map(([name, schema]) => ({
        name,
        shape: inner(schema),
        required: required.includes(name),
      }));
      return { kind: 'object', fields };
    }
    default:
      return ANY;
  }
}

const choiceOf = (values: readonly unknown[]): Shape => ({ kind: 'choice', values });

/** A union of plain values is one choice, and null is no option but a value that may be left out. */
export function unionOf(shapes: readonly Shape[]): Shape {
  const flat = shapes.flatMap((shape) => (shape.kind === 'union' ? shape.options : shape));
  const values = flat.flatMap((shape) => (shape.kind === 'choice' ? shape.values : []));
  const others = values.filter((value) => value !== null);
  const options = [
    ...flat.filter(({ kind }) => kind !== 'choice'),
    ...(others.length > 0 ? [choiceOf(others)] : []),
  ];
  const [only = choiceOf([null])] = options;
  const union: Shape = options.length > 1 ? { kind: 'union', options } : only;
  const takesNull = values.includes(null) || shapes.some((shape) => shape.takesNull);
  return takesNull && options.length > 0 ? { ...union, takesNull } : union;
}

/** What fits two shapes at once. Only objects add up: of any others, the first is asked for. */
function both(one: Shape, other: Shape): Shape {
  if (one.kind === 'json') return other;
  if (one.kind === 'union') return unionOf(one.options.map((option) => both(option, other)));
  if (one.kind !== 'object') return one;
  if (other.kind === 'union') return unionOf(other.options.map((option) => both(one, option)));
  if (other.kind !== 'object') return one;
  const own = one.fields.filter(({ name }) => other.fields.every((field) => field.name !== name));
  return { kind: 'object', fields: [...own, ...other.fields] };
}

/** Only references within the schema are followed. */
function pointedAt(root: unknown, reference: string): unknown {
  if (!reference.startsWith('#/')) return undefined;
  const keys = reference.split('/').slice(1);
  return keys.reduce(
    (part: unknown, key): unknown =>
      Reflect.get(Object(part), key.replaceAll('~1', '/').replaceAll('~0', '~')),
    root,
  );
}

/** True if there is only one value to give, so that nobody need be asked. */
export const isFixed = (shape: Shape): boolean =>
  shape.kind === 'choice' && shape.values.length === 1 && !shape.takesNull;
