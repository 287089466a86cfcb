// Reads a JSON Schema (draft-07) as what a form has to ask for. The server decides what is valid,
// so a keyword that is unknown or malformed counts as missing.
import { isList, isRecord, type JsonRecord, partAt, pathIn } from './json.js';

/** Both are included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export interface Member {
  readonly name: string;
  readonly shape: Shape;
  readonly required: boolean;
}

type Kind =
  | { readonly kind: 'choice'; readonly values: readonly unknown[] }
  | ({ readonly kind: 'number'; readonly whole: boolean } & Bounds)
  | ({ readonly kind: 'text' } & Bounds)
  | ({ readonly kind: 'list'; readonly item: Shape } & Bounds)
  | { readonly kind: 'tuple'; readonly items: readonly Shape[] }
  | { readonly kind: 'object'; readonly members: readonly Member[] }
  | { readonly kind: 'union'; readonly branches: readonly Shape[] }
  /** What no field can ask for is typed as JSON. */
  | { readonly kind: 'json' };

interface Notes {
  readonly title?: string;
  readonly description?: string;
  /** What the game fills in if the value is left out. */
  readonly default?: unknown;
  readonly nullable?: boolean;
}

/** What to ask for, to get one value. */
export type Shape<K extends Kind['kind'] = Kind['kind']> = Extract<Kind, { kind: K }> & Notes;

/** True if there is only one value to give, so that nobody need be asked. */
export const isFixed = (shape: Shape): boolean =>
  shape.kind === 'choice' && shape.values.length === 1 && !shape.nullable;

export function shapeOf(root: unknown): Shape {
  /** `within` has the references that led here: one that comes round again would never end. */
  function read(schema: unknown, within: readonly string[]): Shape {
    if (!isRecord(schema)) return { kind: 'json' };
    const { $ref, ...own } = schema;
    if (typeof $ref === 'string') {
      const target = $ref.startsWith('#/') && !within.includes($ref) && partAt(root, pathIn($ref));
      return read({ ...(isRecord(target) && target), ...own }, [...within, $ref]);
    }
    const inner = (part: unknown): Shape => read(part, within);
    const { allOf, anyOf = own.oneOf, title, description } = own;
    const parts = isList(allOf) ? allOf.map(inner) : [];
    if (isList(anyOf)) parts.push(unionOf(anyOf.map(inner)));
    return {
      ...parts.reduce(both, ofType(own, inner)),
      ...(typeof title === 'string' && { title }),
      ...(typeof description === 'string' && { description }),
      ...(own.default !== undefined && { default: own.default }),
    };
  }
  return read(root, []);
}

const choiceOf = (values: readonly unknown[]): Shape => ({ kind: 'choice', values });

/** Libraries give every whole number the bounds of a safe integer, which tell a player nothing. */
const bound = (value: unknown): number | undefined =>
  typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;

function ofType(schema: JsonRecord, inner: (part: unknown) => Shape): Shape {
  const { type, items } = schema;
  if (schema.const !== undefined) return choiceOf([schema.const]);
  if (isList(schema.enum)) return unionOf([choiceOf(schema.enum)]);
  if (isList(type)) return unionOf(type.map((one) => ofType({ ...schema, type: one }, inner)));
  switch (type) {
    case 'null':
      return choiceOf([null]);
    case 'boolean':
      return choiceOf([true, false]);
    case 'string':
      return { kind: 'text', min: bound(schema.minLength), max: bound(schema.maxLength) };
    case 'number':
      return {
        kind: 'number',
        whole: false,
        min: bound(schema.minimum),
        max: bound(schema.maximum),
      };
    case 'integer':
      return { kind: 'number', whole: true, ...wholeBounds(schema) };
    case 'array':
      if (isList(items)) return { kind: 'tuple', items: items.map(inner) };
      return {
        kind: 'list',
        item: inner(items),
        min: bound(schema.minItems),
        max: bound(schema.maxItems),
      };
    default:
      return objectOf(schema, inner);
  }
}

/** Only among whole numbers does an exclusive bound have a nearest value that is allowed. */
function wholeBounds({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: JsonRecord): Bounds {
  const [above, below] = [
    bound(exclusiveMinimum) ?? -Infinity,
    bound(exclusiveMaximum) ?? Infinity,
  ];
  return {
    min: bound(Math.max(Math.ceil(bound(minimum) ?? above), Math.floor(above) + 1)),
    max: bound(Math.min(Math.floor(bound(maximum) ?? below), Math.ceil(below) - 1)),
  };
}

/** A record has members too, if its keys are listed. */
function objectOf(schema: JsonRecord, inner: (part: unknown) => Shape): Shape {
  const { properties, additionalProperties: each, required } = schema;
  const keys = inner(schema.propertyNames);
  const member = (name: string, part: unknown): Member => {
    const shape = inner(part);
    // A constant type says what the object is, even if the schema would fill it in.
    const isTag = name === 'type' && isFixed(shape);
    return { name, shape, required: isTag || (isList(required) && required.includes(name)) };
  };
  if (isRecord(properties))
    return { kind: 'object', members: Object.entries(properties).map((entry) => member(...entry)) };
  if (keys.kind !== 'choice' || !isRecord(each)) return { kind: 'json' };
  return { kind: 'object', members: keys.values.map((key) => member(String(key), each)) };
}

/** A union of plain values is one choice, and null is no branch but a value that may be left out. */
export function unionOf(shapes: readonly Shape[]): Shape {
  const all = [...new Set(shapes.flatMap((one) => (one.kind === 'union' ? one.branches : one)))];
  const branches = all.flatMap((branch): Shape[] => {
    const one = branch.nullable ? { ...branch, nullable: undefined } : branch;
    if (one.kind !== 'choice') return [one];
    const values = one.values.filter((value) => value !== null);
    return values.length > 0 ? [{ ...one, values }] : [];
  });
  const [first, second] = branches;
  if (!first) return choiceOf([null]);
  const nullable = [...shapes, ...all].some(
    (one) => one.nullable === true || (one.kind === 'choice' && one.values.includes(null)),
  );
  const union: Shape = branches.every((one) => one.kind === 'choice')
    ? choiceOf(branches.flatMap(({ values }) => values))
    : { kind: 'union', branches };
  return { ...(second ? union : first), ...(nullable && { nullable }) };
}

/** What fits two shapes at once. Only objects add up: of any others, one is asked for. */
function both(one: Shape, other: Shape): Shape {
  if (one.kind === 'json') return other;
  if (other.kind === 'json' || one.kind === 'choice') return one;
  if (other.kind === 'choice') return other;
  if (one.kind === 'union') return unionOf(one.branches.map((branch) => both(branch, other)));
  if (other.kind === 'union') return unionOf(other.branches.map((branch) => both(one, branch)));
  if (one.kind !== 'object' || other.kind !== 'object') return one;
  const byName = new Map([...one.members, ...other.members].map((each) => [each.name, each]));
  return { ...one, ...other, members: [...byName.values()] };
}
