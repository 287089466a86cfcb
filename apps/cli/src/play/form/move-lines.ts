// The ways to start a checked move at the main prompt.
import type { OwnMove } from '#client';
import { isFixed, type Member, type Shape, shapeOf, unionOf } from '#form-shape';
import { labelOf } from '#narration';
import { folded } from '../commands.js';
import { MoveForm } from './move-form.js';
import { readJson } from './reading.js';

/** The moves of one `type`. */
interface MoveType {
  readonly type: string;
  readonly shape: Shape;
}

/** Reads a line as a move of a game that checks its moves, or as the start of one. */
export class MoveLines {
  private readonly shape: Shape;
  private readonly types: readonly MoveType[];

  /** With no schema, a move can only be typed as JSON. */
  constructor(schema: unknown) {
    this.shape = shapeOf(schema);
    this.types = typesIn(this.shape);
  }

  /** The words that open a form. */
  get openers(): string[] {
    const names = this.types.map(({ type }) => labelOf(type));
    return names.length > 0 && names.length <= 3 ? names : ['move'];
  }

  /** If just one type of move has anything to fill in, and that is one field, it may be typed alone. */
  get bare(): (MoveType & { readonly field: Member }) | undefined {
    const [only, another] = this.types.filter(({ shape }) => !new MoveForm(shape).isWhole);
    const [field, second] = only ? askedIn(only.shape) : [];
    const isPlain = field && ['text', 'number', 'choice'].includes(field.shape.kind);
    return only && !another && isPlain && !second ? { ...only, field } : undefined;
  }

  /** A line that starts with a move's type, or with "move", or that is the move's JSON. */
  named(line: string): OwnMove | MoveForm | undefined {
    const words = line.split(/\s+/);
    for (const { type, shape } of this.types.toSorted((a, b) => b.type.length - a.type.length)) {
      const name = [type, labelOf(type)].find(
        (one) => folded(words.slice(0, one.split(' ').length).join(' ')) === folded(one),
      );
      if (name === undefined) continue;
      const rest = line.replace(new RegExp(`^(\\S+\\s*){${name.split(' ').length}}`), '');
      const isAlone = new MoveForm(shape).isWhole;
      // "pass the salt" is not the move "pass".
      if (!isAlone || rest === '')
        return rest === '' && !isAlone ? new MoveForm(shape) : filledIn(shape, rest);
    }
    if (folded(line) === 'move')
      return wholeMove(filledIn(this.shape, '')) ?? new MoveForm(this.shape);
    const reading = line.startsWith('{') ? readJson(line) : undefined;
    // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
    return reading && 'value' in reading ? (reading.value as OwnMove) : undefined;
  }

  /** A line that is only the value of the `bare` field. */
  alone(line: string): OwnMove | undefined {
    const { bare } = this;
    return bare && wholeMove(filledIn(bare.shape, line));
  }
}

function typesIn(shape: Shape): MoveType[] {
  const branches = shape.kind === 'union' ? shape.branches : [shape];
  const all = branches.flatMap((branch): MoveType[] => {
    if (branch.kind !== 'object') return [];
    const tag = branch.members.find(({ name }) => name === 'type')?.shape;
    const others = branch.members.filter(({ name }) => name !== 'type');
    const types = tag?.kind === 'choice' ? tag.values : [];
    return types.map(String).map((type) => {
      const own: Member = {
        name: 'type',
        shape: { kind: 'choice', values: [type] },
        required: true,
      };
      return { type, shape: { ...branch, members: [own, ...others] } };
    });
  });
  return [...new Set(all.map(({ type }) => type))].map((type) => ({
    type,
    shape: unionOf(all.filter((one) => one.type === type).map((one) => one.shape)),
  }));
}

const askedIn = (shape: Shape): Member[] =>
  shape.kind === 'object' ? shape.members.filter((field) => !isFixed(field.shape)) : [];

const wholeMove = (read: OwnMove | MoveForm): OwnMove | undefined =>
  read instanceof MoveForm ? undefined : read;

/**
 * The move, if the text answers every question: a word or a quotation for each, or all of it for a
 * sole field. Otherwise an empty form, which says what was wrong.
 */
function filledIn(shape: Shape, text: string): OwnMove | MoveForm {
  const form = new MoveForm(shape);
  const asked = askedIn(shape);
  const isSole = asked.length === 1 && asked[0]?.shape.kind !== 'object';
  const again = (why: string): MoveForm => new MoveForm(shape, `${why} Answer one by one instead.`);
  for (const [word, quoted] of text.matchAll(isSole ? /.+/gs : /["“]([^"”]*)["”]|[^\s,]+/g)) {
    const { question } = form;
    if (!question) return again('That is too many words: put quotes around a text of several.');
    const complaint = form.answer(quoted ?? word);
    if (complaint !== null)
      return again(`"${word}" will not do for ${question.label}. ${complaint}`);
  }
  return form.question ? again(`${form.question.label} is missing.`) : form.move;
}
