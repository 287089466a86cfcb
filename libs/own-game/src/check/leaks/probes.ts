import type { Chance, Move } from '../../definition.js';
import { isMove, moveKey } from '../../moves.js';
import { differences, isRecord, placesIn, valueAt, withValueAt } from '../../places.js';
import { spread } from './playouts.js';

/** Of each kind of probe, at one position. */
const MOST = { known: 10, fromSchema: 12, varied: 30 };
/** A larger part of a state is no field of a move. */
const MOST_ITEMS = 64;
const MOST_DEPTH = 6;
const ODD_TEXTS = ['', ' ', 'x', 'Two words', '🎲'];

/** What moves can be built from, at one position. */
export interface Material {
  readonly state: unknown;
  /** Other states that give the seat the same view. */
  readonly imagined: readonly unknown[];
  readonly examples: readonly Move[];
  /** The moves of other positions and seats. */
  readonly elsewhere: readonly Move[];
  /** As JSON Schema, or null. */
  readonly moveSchema: unknown;
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? 'array' : typeof value);

/** Moves such as a player might send who was fishing for a secret, and guessed well. */
export class Probes {
  /** Of the real state and the imagined ones, where they differ. */
  private readonly hidden: unknown[];
  /** Of the state and of the moves. */
  private readonly others: unknown[];

  constructor(
    private readonly material: Material,
    private readonly luck: Chance,
  ) {
    const { state, imagined, examples, elsewhere } = material;
    this.hidden = imagined.flatMap((its) => hiddenValues(state, its));
    this.others = [state, examples, elsewhere]
      .flatMap((json) => placesIn(json, MOST_ITEMS))
      .flatMap(({ value }) => (value === null ? [] : [value]));
  }

  moves(): Move[] {
    const { examples, elsewhere, moveSchema } = this.material;
    const known = [examples, elsewhere].flatMap((moves) => spread(moves, MOST.known));
    // A kind of move may be in no example, and only the schema then tells of it.
    const built = Array.from({ length: MOST.fromSchema }, () => this.fitting(moveSchema, 0));
    const bases = [...known, ...built.filter(isMove)];
    const varied = Array.from({ length: bases.length > 0 ? MOST.varied : 0 }, () =>
      this.varied(this.luck.pick(bases)),
    );
    const all = [...bases, ...varied.filter(isMove)];
    return [...new Map(all.map((move) => [moveKey(move), move])).values()];
  }

  /** The move with another value in one place, or with the fields of a secret such as `{x, y}`. */
  private varied(move: Move): unknown {
    const places = placesIn(move).filter(({ path }) => path.join() !== 'type');
    const { path, value } = this.luck.pick(places);
    if (!isRecord(value)) return withValueAt(move, path, this.valueLike(value));
    const names = Object.keys(value).filter((name) => name !== 'type');
    const secret = this.some(this.hidden.filter((its) => typeof its === 'object'));
    const fields = names.map((name, index): [string, unknown] => [
      name,
      valueAt(secret, [Array.isArray(secret) ? index : name]) ?? value[name],
    ]);
    return withValueAt(move, path, { ...value, ...Object.fromEntries(fields) });
  }

  private valueLike(value: unknown): unknown {
    const found = this.found((its) => kindOf(its) === kindOf(value));
    if (found !== undefined && this.luck.int(4) > 0) return found;
    if (typeof value === 'number') return value + this.luck.pick([-1, 1]);
    if (typeof value === 'boolean') return !value;
    if (typeof value === 'string') return this.luck.pick([...ODD_TEXTS, value.slice(1)]);
    return Array.isArray(value) ? this.luck.shuffle<unknown>(value).slice(this.luck.int(2)) : found;
  }

  /** A value that is likely to pass a JSON Schema. The game's own schema then has the last word. */
  private fitting(schema: unknown, depth: number): unknown {
    if (!isRecord(schema) || depth > MOST_DEPTH) return undefined;
    const inner = (part: unknown): unknown => this.fitting(part, depth + 1);
    const { enum: values, anyOf, oneOf = anyOf, properties, items } = schema;
    const bound = (name: string, otherwise: number): number =>
      typeof schema[name] === 'number' ? schema[name] : otherwise;
    if ('const' in schema) return schema.const;
    if (Array.isArray(values)) return this.some(values);
    if (Array.isArray(oneOf)) return inner(this.some(oneOf));
    if (isRecord(properties))
      return Object.fromEntries(Object.entries(properties).map(([key, its]) => [key, inner(its)]));
    switch (Array.isArray(schema.type) ? this.some(schema.type) : schema.type) {
      case 'array': {
        if (Array.isArray(items)) return items.map(inner);
        const length = Math.min(bound('minItems', 1), MOST_ITEMS);
        return Array.from({ length }, () => inner(items));
      }
      case 'string': {
        const [least, most] = [bound('minLength', 0), bound('maxLength', Infinity)];
        const fits = (its: unknown): boolean =>
          typeof its === 'string' && its.length >= least && its.length <= most;
        return this.found(fits) ?? 'x'.repeat(Math.min(least, MOST_ITEMS));
      }
      case 'integer':
      case 'number': {
        const [least, most] = [bound('minimum', -Infinity), bound('maximum', Infinity)];
        const fits = (its: unknown): boolean =>
          typeof its === 'number' && its >= least && its <= most;
        const small = Math.min(most, Math.max(least, 0) + this.luck.int(10));
        return (this.luck.int(3) > 0 ? this.found(fits) : undefined) ?? small;
      }
      case 'boolean':
        return this.luck.int(2) === 0;
      default:
        return null;
    }
  }

  /** Mostly a hidden value, if one fits. */
  private found(fits: (value: unknown) => boolean): unknown {
    const hidden = this.luck.int(4) > 0 ? this.some(this.hidden.filter(fits)) : undefined;
    return hidden ?? this.some(this.others.filter(fits));
  }

  private some(items: readonly unknown[]): unknown {
    return items.length > 0 ? this.luck.pick(items) : undefined;
  }
}

/** What either state has where they differ: the values, what holds them, and the keys to them. */
function hiddenValues(real: unknown, imagined: unknown): unknown[] {
  return spread([...differences(real, imagined)], MOST_ITEMS).flatMap(({ path }) => {
    const held = [path, path.slice(0, -1)].flatMap((place) =>
      place.length > 0 ? [valueAt(real, place), valueAt(imagined, place)] : [],
    );
    const keys = path.slice(1);
    // A grid keeps a secret as a place, such as `[row, column]`.
    const values = [...held, ...keys, ...(keys.length > 1 ? [keys] : [])];
    return values.flatMap(spellingsOf);
  });
}

/** A state may keep as letters or digits what a move gives as one text, or the other way round. */
function spellingsOf(value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  if (typeof value === 'number') return [value, String(value)];
  if (typeof value === 'string') {
    const isDigits = /^\d+$/.test(value);
    return isDigits
      ? [value, Number(value), Array.from(value, Number)]
      : [value, Array.from(value)];
  }
  return Array.isArray(value) ? [value, value.join('')] : [value];
}
