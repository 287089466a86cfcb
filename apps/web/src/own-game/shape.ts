// Reads a JSON Schema as what a form has to ask for. The server decides what is valid.

/** The part of JSON Schema that a form reads. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: Schema | readonly Schema[];
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly propertyNames?: Schema;
  readonly additionalProperties?: Schema | boolean;
}

export interface Member {
  readonly name: string;
  readonly shape: Shape;
  readonly required: boolean;
}

type Kind =
  | { readonly kind: 'choice'; readonly values: readonly unknown[] }
  | { readonly kind: 'text' }
  | {
      readonly kind: 'number';
      readonly whole: boolean;
      readonly min?: number;
      readonly max?: number;
    }
  | { readonly kind: 'list'; readonly item: Shape; readonly min: number; readonly max: number }
  | { readonly kind: 'tuple'; readonly items: readonly Shape[] }
  | { readonly kind: 'object'; readonly members: readonly Member[] }
  | { readonly kind: 'union'; readonly branches: readonly Shape[] }
  /** What no field can ask for is typed as JSON. */
  | { readonly kind: 'json' };

type Notes = Pick<Schema, 'title' | 'description' | 'default'>;

export type Shape<K extends Kind['kind'] = Kind['kind']> = Extract<Kind, { kind: K }> &
  Notes & { readonly nullable?: boolean };

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !isList(value);

/** The steps of a JSON Pointer. */
export const pathIn = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

/** What is at the end of a path into some JSON. */
export function partAt(json: unknown, [step, ...rest]: readonly string[]): unknown {
  if (step === undefined) return json;
  if (isList(json)) return partAt(json[Number(step)], rest);
  return isRecord(json) && Object.hasOwn(json, step) ? partAt(json[step], rest) : undefined;
}

export function shapeOf(root: Schema): Shape {
  /** `within` has the references that led here. One that leads into itself has no end. */
  function read(schema: Schema, within: readonly string[]): Shape {
    const { $ref, allOf, ...own } = schema;
    if ($ref !== undefined) {
      const target = within.includes($ref) ? undefined : partAt(root, pathIn($ref));
      return read({ ...(isRecord(target) && target), ...own }, [...within, $ref]);
    }
    if (allOf)
      return {
        ...allOf.map((part) => read(part, within)).reduce(merged, read(own, within)),
        ...notesOf(own),
      };

    const types = [own.type].flat();
    const options =
      own.anyOf ??
      own.oneOf ??
      (types.length > 1 ? types.map((type) => ({ ...own, type })) : undefined);
    if (!options) return { ...kindOf(own, (part) => read(part, within)), ...notesOf(own) };
    const branches = options.filter(({ type }) => type !== 'null').map((one) => read(one, within));
    return { ...eitherOf(branches), ...notesOf(own), nullable: branches.length < options.length };
  }
  return read(root, ['#']);
}

function notesOf({ title, description, default: usual }: Schema): Notes {
  return {
    ...(title !== undefined && { title }),
    ...(description !== undefined && { description }),
    ...(usual !== undefined && { default: usual }),
  };
}

function merged(one: Shape, other: Shape): Shape {
  if (one.kind === 'object' && other.kind === 'object') {
    const byName = new Map([...one.members, ...other.members].map((each) => [each.name, each]));
    return { ...one, members: [...byName.values()] };
  }
  if (one.kind === 'union')
    return { ...one, branches: one.branches.map((each) => merged(each, other)) };
  if (other.kind === 'union' && one.kind === 'object') return merged(other, one);
  return one.kind === 'json' ? other : one;
}

function eitherOf(options: readonly Shape[]): Shape {
  const branches = options.flatMap((one) => (one.kind === 'union' ? one.branches : [one]));
  const [only] = branches;
  if (only && branches.length === 1) return only;
  return branches.every((one) => one.kind === 'choice')
    ? { kind: 'choice', values: branches.flatMap(({ values }) => values) }
    : { kind: 'union', branches };
}

function kindOf(schema: Schema, read: (part: Schema) => Shape): Kind {
  const { items = {}, minItems = 0, maxItems = Infinity, minimum, maximum } = schema;
  const [type] = [schema.type].flat();
  if ('const' in schema) return { kind: 'choice', values: [schema.const] };
  if (schema.enum) return { kind: 'choice', values: schema.enum };
  if (type === 'boolean') return { kind: 'choice', values: [true, false] };
  if (type === 'string') return { kind: 'text' };
  if (type === 'integer' || type === 'number')
    return { kind: 'number', whole: type === 'integer', min: minimum, max: maximum };
  if (type === 'array') {
    if ('length' in items) return { kind: 'tuple', items: items.map(read) };
    return { kind: 'list', item: read(items), min: minItems, max: maxItems };
  }
  const members = propertiesOf(schema)?.map(([name, property]) => ({
    name,
    shape: read(property),
    // A constant type says what the object is, even if the schema would fill it in.
    required:
      (schema.required?.includes(name) ?? false) || (name === 'type' && 'const' in property),
  }));
  return members ? { kind: 'object', members } : { kind: 'json' };
}

/** A record has properties too, if its keys are listed. */
function propertiesOf(schema: Schema): [string, Schema][] | undefined {
  const { properties, propertyNames, additionalProperties: each } = schema;
  if (properties) return Object.entries(properties);
  if (typeof each !== 'object') return undefined;
  return propertyNames?.enum?.map((name) => [String(name), each]);
}

/** A schema that a value fits, for a game whose own cannot be told as JSON Schema. */
export function schemaLike(value: unknown): Schema {
  if (isList(value)) return { type: 'array', items: schemaLike(value[0]) };
  if (!isRecord(value)) return { type: typeof value };
  const properties = Object.entries(value).map(([name, part]): [string, Schema] => [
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
      return Array.from({ length: shape.min }, () => blankOf(shape.item));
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

/** The values of an object's members that can have only one, which tell a union's branches apart. */
export function constantsOf({ members }: Shape<'object'>): [string, unknown][] {
  return members.flatMap(({ name, shape }): [string, unknown][] =>
    shape.kind === 'choice' && shape.values.length === 1 ? [[name, shape.values[0]]] : [],
  );
}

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
