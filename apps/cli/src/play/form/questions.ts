// The questions that lead to a value of some shape. Later ones depend on the answers to earlier ones.
import { isFixed, placeInMove, type Shape } from '#form-shape';
import { describeMove, labelOf } from '#narration';
import { choiceReader, numberReader, type Reader, readerOf } from './reading.js';

export interface Question extends Reader {
  /** Such as "ships 2, row". No two questions of one move have the same. */
  readonly label: string;
  readonly about?: string;
  /** What leaving it out means, in words, if it may be left out. */
  readonly ifLeftOut?: string;
}

/** Is sent each answer's value, or undefined for one that was left out. */
export type Questions = Generator<Question, unknown, unknown>;

type Path = readonly (string | number)[];

/** A move has at most 1,024 bytes, so no list in it is longer. */
const MOST_ITEMS = 500;

const YES_OR_NO = choiceReader(
  [true, false].map((value) => ({ name: describeMove(value), value })),
);

export function* questionsFor(shape: Shape, path: Path = [], required = true): Questions {
  if (required && shape.kind === 'choice' && isFixed(shape)) return shape.values[0];
  const label = placeInMove(path) || 'move';
  const { description: about, default: usual, nullable } = shape;
  const optional = !required || nullable === true;
  const nothing = required ? null : undefined;

  const reader = readerOf(shape);
  if (reader) {
    const ifLeftOut = usual === undefined || required ? 'none' : describeMove(usual);
    return (yield { ...reader, label, about, ...(optional && { ifLeftOut }) }) ?? nothing;
  }
  if (optional && !(yield { ...YES_OR_NO, label: `give ${label}?`, ifLeftOut: 'no' }))
    return nothing;
  return yield* introduced(about, partsOf(shape, path, label));
}

/** What a schema says of a whole goes before the first question about its parts. */
function* introduced(about: string | undefined, questions: Questions): Questions {
  let next = questions.next();
  for (let isFirst = true; !next.done; isFirst = false) {
    const told = [isFirst ? about : undefined, next.value.about].filter(Boolean).join(' ');
    next = questions.next(yield { ...next.value, about: told || undefined });
  }
  return next.value;
}

function* partsOf(shape: Shape, path: Path, label: string): Questions {
  if (shape.kind === 'object') {
    const entries: [string, unknown][] = [];
    for (const { name, shape: inner, required } of shape.members)
      entries.push([name, yield* questionsFor(inner, [...path, name], required)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (shape.kind === 'union') {
    const names = namesOf(shape.branches);
    const reader = choiceReader(names.map((name, value) => ({ name, value })));
    const chosen = yield { ...reader, label: `kind of ${label}` };
    return yield* questionsFor(shape.branches[Number(chosen)] ?? { kind: 'json' }, path);
  }

  let items = shape.kind === 'tuple' ? shape.items : [];
  if (shape.kind === 'list') {
    const { min = 0, max = MOST_ITEMS } = shape;
    const reader = numberReader({ whole: true, min, max: Math.min(max, MOST_ITEMS) });
    const count = min === max ? min : yield { ...reader, label: `${label}: how many?` };
    items = new Array<Shape>(Number(count)).fill(shape.item);
  }
  const values: unknown[] = [];
  for (const [index, item] of items.entries())
    values.push(yield* questionsFor(item, [...path, index]));
  return values;
}

/** An object goes by the fixed values that set it apart, such as its `type`, or else by its fields. */
function namesOf(branches: readonly Shape[]): string[] {
  const tags = branches.map((branch) =>
    branch.kind === 'object'
      ? branch.members.flatMap(({ shape }) => (isFixed(shape) ? nameOf(shape) : []))
      : [],
  );
  const names = branches.map((branch, index) => {
    const own = tags[index]?.filter((tag) => !tags.every((others) => others.includes(tag)));
    return own?.length ? own.join(' ') : nameOf(branch);
  });
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index + 1}`,
  );
}

function nameOf(shape: Shape): string {
  if (shape.kind === 'choice')
    return shape.values
      .slice(0, 3)
      .map((value) => (typeof value === 'string' ? labelOf(value) : describeMove(value)))
      .join('/');
  if (shape.kind !== 'object') return shape.kind === 'tuple' ? 'list' : shape.kind;
  const asked = shape.members.filter((field) => !isFixed(field.shape));
  return asked.map(({ name }) => labelOf(name)).join(' and ') || 'plain';
}
