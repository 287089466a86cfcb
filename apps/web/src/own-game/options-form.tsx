import type { JSX } from 'preact';
import { printable } from '#narration';
import type { Options, OptionsForm } from '../presenter/presenter.js';
import { Choice } from '../ui/choice.js';
import { headingOf } from './label.js';
import { type Schema, textOf, valuesOf, withoutNull } from './option-schema.js';
import { TypedField } from './typed-field.js';

interface Props<Value> {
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

function Field({ label, schema, value, onChange }: Props<unknown>): JSX.Element {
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
function Fields({ label, schema, value, onChange }: Props<Options>): JSX.Element {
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
