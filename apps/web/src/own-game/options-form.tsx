import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '#narration';
import type { Options, OptionsForm } from '../presenter/presenter.js';
import { Choice } from '../ui/fields.js';
import { headingOf } from './view-layout.js';

/** The part of JSON Schema that the form for a new match reads. */
interface Schema {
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
function withoutNull(schema: Schema): Schema {
  const branches = (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== 'null');
  if (branches?.length === 1)
    return { ...schema, anyOf: undefined, oneOf: undefined, ...branches[0] };
  const types = [schema.type].flat().filter((type) => type !== 'null');
  return types.length === 1 ? { ...schema, type: types[0] } : schema;
}

/** All the values that a schema allows, if it lists them. */
function valuesOf(schema: Schema): readonly unknown[] | undefined {
  if ('const' in schema) return [schema.const];
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [true, false];
  const branches = (schema.anyOf ?? schema.oneOf)?.map(valuesOf);
  return branches?.every(Boolean) ? branches.flat() : undefined;
}

const isNumeric = ({ type }: Schema): boolean => type === 'integer' || type === 'number';

/** A list of numbers or of words is typed with commas between them. */
const isCommaList = ({ items }: Schema): boolean =>
  items !== undefined && (isNumeric(items) || items.type === 'string');

/** What was typed, as a value. If it fits no type it is sent as text, and the server says why not. */
function valueOf(text: string, schema: Schema): unknown {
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

function textOf(value: unknown, schema: Schema): string {
  if (value === undefined || value === null) return '';
  if (Array.isArray(value) && isCommaList(schema)) return value.join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

interface TypedFieldProps {
  readonly label: string;
  readonly schema: Schema;
  readonly value: unknown;
  /** Is given undefined when the field is emptied. */
  readonly onChange: (value: unknown) => void;
}

/** An option that is typed. The field keeps its own text, or "1." and "a," could never be. */
function TypedField({ label, schema, value, onChange }: TypedFieldProps): JSX.Element {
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

interface FieldProps<Value> {
  readonly label: string;
  readonly schema: Schema;
  /** Undefined leaves the option out, for the game to decide. */
  readonly value: Value | undefined;
  readonly onChange: (value: Value | undefined) => void;
}

const isOptions = (value: unknown): value is Options => typeof value === 'object' && value !== null;

function nameFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return value === null ? 'None' : printable(textOf(value, {}));
}

function Field({ label, schema, value, onChange }: FieldProps<unknown>): JSX.Element {
  const current = value === undefined ? schema.default : value;
  if (schema.properties)
    return (
      <Fields {...{ label, schema, onChange }} value={isOptions(current) ? current : undefined} />
    );

  const values = valuesOf(schema);
  if (values) {
    const named = values.map((one, index) => ({ id: String(index), name: nameFor(one) }));
    const unset = values.includes(schema.default) ? [] : [{ id: '-1', name: 'Not set' }];
    return (
      <Choice
        label={label}
        value={String(values.indexOf(current))}
        options={[...unset, ...named]}
        onChange={(index) => onChange(values[Number(index)])}
      />
    );
  }
  return <TypedField {...{ label, schema, onChange }} value={current} />;
}

/** A field for each property. Those of a nested object carry its label before their own. */
function Fields({ label, schema, value, onChange }: FieldProps<Options>): JSX.Element {
  return (
    <>
      {Object.entries(schema.properties ?? {}).map(([name, property]) => (
        <Field
          key={name}
          label={(label && `${label}: `) + headingOf(property.title ?? name)}
          schema={withoutNull(property)}
          value={value?.[name]}
          onChange={(chosen) => onChange({ ...value, [name]: chosen })}
        />
      ))}
    </>
  );
}

const schemasOf = (options: object): Record<string, Schema> => options as Record<string, Schema>;

/** A form made from the JSON Schemas of a game's options. */
export const optionsForm: OptionsForm = {
  usual: {},
  Fields: ({ game, options, onChange }) => (
    <Fields
      key={game.id}
      label=""
      schema={{ properties: schemasOf(game.options) }}
      value={options}
      onChange={(chosen) => onChange(chosen ?? {})}
    />
  ),
  describe: (_, game) =>
    Object.entries(schemasOf(game.options))
      .flatMap(([name, { title, description }]) =>
        description
          ? `${headingOf(title ?? name)}: ${printable(description).replace(/\.?$/, '.')}`
          : [],
      )
      .join(' '),
};
