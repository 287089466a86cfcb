// The fields for a value of any shape: a game's options, or a move.
import { type ComponentChildren, createContext, Fragment, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { isFixed, isList, isRecord, type Shape } from '#form-shape';
import { describeMove, printable } from '#narration';
import { Checkbox, Choice } from '../ui/fields.js';
import { containDoubleClick } from '../ui/modal.js';
import { blankOf, emptyOf, holds, isYesOrNo } from './form-values.js';
import { TypedField } from './typed-field.js';
import { headingOf } from './view-layout.js';
import './fields.css';

interface Asking {
  /** True among the fields of another form, where objects are flat and words go between commas. */
  readonly inline: boolean;
  /** The paths of the parts that the server has refused. */
  readonly faulty: readonly (readonly string[])[];
}

export const Asking = createContext<Asking>({ inline: true, faulty: [] });

interface FieldProps<S = Shape> {
  /** Empty for the whole form. */
  readonly label: string;
  readonly shape: S;
  readonly path: readonly string[];
  readonly required: boolean;
  /** Undefined leaves it out, for the game to decide. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** What a member is called. */
export const memberLabel = (name: string, { title }: Shape): string => headingOf(title ?? name);

/** What an item of a list or a tuple is called: "Ship 2" if it has a title, or else "Ships 2". */
export function itemLabel(list: string, shape: Shape<'list' | 'tuple'>, index: number): string {
  const title = (shape.kind === 'list' ? shape.item : shape.items[index])?.title;
  if (title === undefined) return `${list} ${index + 1}`;
  return shape.kind === 'list' ? `${headingOf(title)} ${index + 1}` : headingOf(title);
}

function nameFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return value === null ? 'None' : describeMove(value);
}

export function Field(props: FieldProps): JSX.Element {
  const { shape, required, value, onChange } = props;
  const { inline } = useContext(Asking);
  // Where a value may be null, null is how it is left out.
  const asked =
    required && shape.nullable
      ? {
          ...props,
          shape: { ...shape, nullable: false },
          required: false,
          value: value ?? undefined,
          onChange: (next: unknown) => onChange(next ?? null),
        }
      : props;
  return (
    <>
      {isAllOrNothing(asked) ? <Optional {...asked} /> : <Control {...asked} />}
      {!inline && shape.description && <p class="hint wide">{printable(shape.description)}</p>}
    </>
  );
}

/** True of what may be left out, but cannot be given in part. */
function isAllOrNothing({ shape, required }: FieldProps): boolean {
  if (required || shape.default !== undefined) return false;
  if (shape.kind === 'object') return shape.members.some((member) => member.required);
  return shape.kind === 'tuple' || shape.kind === 'union';
}

function Optional(props: FieldProps): JSX.Element {
  const { label, shape, value, onChange } = props;
  const [included, setIncluded] = useState(false);
  // A union may start as a number that has yet to be typed.
  const isOn = value !== undefined || (included && emptyOf(shape) === undefined);
  const toggle = (on: boolean): void => {
    setIncluded(on);
    onChange(on ? emptyOf(shape) : undefined);
  };
  return (
    <>
      <Checkbox label={`With ${label.toLowerCase()}`} checked={isOn} onChange={toggle} />
      {isOn && <Control {...props} required />}
    </>
  );
}

function Control(props: FieldProps): JSX.Element | null {
  const { label, shape, path, required, value, onChange } = props;
  const { inline, faulty } = useContext(Asking);
  const invalid = faulty.some((fault) => path.every((step, index) => step === fault[index]));
  const empty = required
    ? emptyOf({ ...shape, ...(shape.kind === 'list' && { min: 0 }) })
    : undefined;
  const typed = <TypedField {...{ label, shape, value, empty, invalid, onChange }} />;
  switch (shape.kind) {
    case 'choice':
      return <OneOf {...props} shape={shape} />;
    case 'object':
      return <Members {...props} shape={shape} />;
    case 'union':
      return <Branches {...props} shape={shape} />;
    case 'tuple':
      return <Items {...props} shape={shape} />;
    case 'list':
      return inline && ['number', 'text'].includes(shape.item.kind) ? (
        typed
      ) : (
        <Items {...props} shape={shape} />
      );
    case 'text':
    case 'number':
    case 'json':
      return typed;
  }
}

function OneOf({
  label,
  shape,
  required,
  value,
  onChange,
}: FieldProps<Shape<'choice'>>): JSX.Element | null {
  const values = shape.nullable ? [...shape.values, null] : shape.values;
  if (required && values.length === 1) return null;
  if (required && isYesOrNo(shape))
    return <Checkbox label={label} checked={value === true} onChange={onChange} />;
  const named = values.map((one, index) => ({ id: String(index), name: nameFor(one) }));
  const unset = required || values.includes(shape.default) ? [] : [{ id: '-1', name: 'Not set' }];
  return (
    <Choice
      label={label}
      value={String(values.indexOf(value === undefined ? shape.default : value))}
      options={[...unset, ...named]}
      onChange={(index) => onChange(values[Number(index)])}
    />
  );
}

function Group({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="field-group">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

function Members({
  label,
  shape,
  path,
  value,
  onChange,
}: FieldProps<Shape<'object'>>): JSX.Element {
  const { inline } = useContext(Asking);
  const current = [value, shape.default].find(isRecord) ?? {};
  const fields = shape.members.map(({ name, shape, required }) => (
    <Field
      key={name}
      label={(inline && label ? `${label}: ` : '') + memberLabel(name, shape)}
      shape={shape}
      path={[...path, name]}
      required={required}
      value={Object.hasOwn(current, name) ? current[name] : undefined}
      onChange={(part) => onChange({ ...current, [name]: part })}
    />
  ));
  return inline || label === '' ? <>{fields}</> : <Group label={label}>{fields}</Group>;
}

function Items({
  label,
  shape,
  path,
  required,
  value,
  onChange,
}: FieldProps<Shape<'list' | 'tuple'>>): JSX.Element {
  const items = [value, shape.default].find(isList) ?? [];
  const list = shape.kind === 'list' ? shape : undefined;
  const shapes = shape.kind === 'list' ? items.map(() => shape.item) : shape.items;
  const mayVanish = !required && shape.default === undefined;
  const remove = (index: number): void =>
    onChange(mayVanish && items.length === 1 ? undefined : items.toSpliced(index, 1));
  return (
    <Group label={label}>
      {shapes.map((item, index) => {
        const name = itemLabel(label, shape, index);
        return (
          <Fragment key={index}>
            <Field
              label={name}
              shape={item}
              path={[...path, String(index)]}
              required
              value={items[index]}
              onChange={(part) => onChange(items.with(index, part))}
            />
            {list && (mayVanish || items.length > (list.min ?? 0)) && (
              <button
                type="button"
                class="button quiet"
                aria-label={`Remove ${name}`}
                onClickCapture={containDoubleClick}
                onClick={() => remove(index)}
              >
                Remove
              </button>
            )}
          </Fragment>
        );
      })}
      {list && items.length < (list.max ?? Infinity) && (
        <button
          type="button"
          class="button quiet wide"
          aria-label={`Add to ${label}`}
          onClickCapture={containDoubleClick}
          onClick={() => onChange([...items, blankOf(list.item)])}
        >
          Add
        </button>
      )}
    </Group>
  );
}

const KINDS: Record<Shape['kind'], string> = {
  choice: 'One of a list',
  text: 'Text',
  number: 'A number',
  list: 'A list',
  tuple: 'A list',
  object: 'Fields',
  union: 'Other',
  json: 'Other',
};

function branchName(shape: Shape): string {
  if (shape.title !== undefined) return headingOf(shape.title);
  if (shape.kind === 'choice') return shape.values.map(nameFor).join(', ');
  if (shape.kind !== 'object') return KINDS[shape.kind];
  const constants = shape.members.flatMap(({ shape }) =>
    shape.kind === 'choice' && isFixed(shape) ? shape.values.map(nameFor) : [],
  );
  const names = constants.length > 0 ? constants : shape.members.map(({ name }) => name);
  return headingOf(names.join(', '));
}

function Branches(props: FieldProps<Shape<'union'>>): JSX.Element {
  const { label, shape, onChange } = props;
  const { branches } = shape;
  const value = props.value === undefined ? shape.default : props.value;
  // The value may fit several branches, so the one that was picked comes first.
  const [picked, setPicked] = useState(0);
  const candidates = [picked, ...branches.keys()];
  const shown =
    candidates.find((index) => branches[index] && holds(branches[index], value)) ?? picked;
  // What was typed under one branch is still there after a look at another.
  const [drafts] = useState(new Map<number, unknown>());
  const pick = (index: number): void => {
    const next = branches[index];
    drafts.set(shown, value);
    setPicked(index);
    onChange(drafts.get(index) ?? (next && emptyOf(next)));
  };
  const branch = branches[shown];
  return (
    <>
      <div class="wide">
        <Choice
          label={label === '' ? 'Kind of move' : `${label}: kind`}
          value={String(shown)}
          options={branches.map((one, index) => ({ id: String(index), name: branchName(one) }))}
          onChange={(index) => pick(Number(index))}
        />
      </div>
      {branch && <Field key={shown} {...props} shape={branch} value={value} required />}
    </>
  );
}
