// A position as the source of a test, for its author to paste.
import { basename } from 'node:path';
import { inspect, isDeepStrictEqual } from 'node:util';
import type { Chance, Made, Position } from '#own-game';

/** Plain JSON as JavaScript, whole. */
export function literalOf(json: unknown, breakLength = 80): string {
  const whole = { depth: Infinity, maxArrayLength: Infinity, maxStringLength: Infinity };
  return inspect(JSON.parse(JSON.stringify(json)), { ...whole, breakLength });
}

/** The fields of a state that is an object. */
export function fieldsOf(state: unknown): [string, unknown][] | null {
  const isObject = typeof state === 'object' && state !== null && !Array.isArray(state);
  return isObject ? Object.entries(state) : null;
}

export const hasChanged = (before: unknown, name: string, value: unknown): boolean =>
  !isDeepStrictEqual(Reflect.get(Object(before), name), value);

/** The same luck, whose draws go into `script` in the form in which the kit takes them. */
export function recording(luck: Chance, script: number[]): Chance {
  const noted = (index: number): number => {
    script.push(index);
    return index;
  };
  const indexes = (items: readonly unknown[]): number[] => [...items.keys()];
  return {
    int: (n) => noted(luck.int(n)),
    pick: <T>(items: readonly T[]) => items[noted(luck.pick(indexes(items)))] as T,
    shuffle<T>(items: readonly T[]): T[] {
      const left = indexes(items);
      return luck.shuffle(indexes(items)).map((index) => {
        left.splice(noted(left.indexOf(index)), 1);
        return items[index] as T;
      });
    },
  };
}

export interface Case {
  readonly title: string;
  /** The game's file. */
  readonly file: string;
  readonly seats: number;
  readonly given: Position;
  readonly when?: Made & { readonly chance: readonly number[] };
  /** Left out if the move fails, and so the test does too until the game is mended. */
  readonly then?: Position;
}

/** A whole file for Node's test runner, to be saved beside the game. */
export function kitTestOf({ title, file, seats, given, when, then }: Case): string {
  const luck = when?.chance.length ? `, ${literalOf({ chance: when.chance })}` : '';
  const calls = [
    ...(when ? [`.when(${when.seat}, ${literalOf(when.move)}${luck})`] : []),
    ...(when && then ? [`.expectState(${literalOf(changesOf(given, then))})`] : []),
    ...(then?.result ? [`.expectResult(${literalOf(then.result)})`] : []),
    ...(then && !then.result ? [`.expectToMove(${then.toMove.join(', ')})`] : []),
  ];
  const chain = indented(calls.join('\n'));
  const body = `given(game, ${literalOf(given.state)}, { seats: ${seats} })\n${chain};`;
  return [
    "import { test } from 'node:test';",
    "import { given } from 'gemfall/game';",
    `import game from ${literalOf(`./${basename(file).replace(/ts$/, 'js')}`)};`,
    '',
    `test(${literalOf(title, Infinity)}, () => {\n${indented(body)}\n});\n`,
  ].join('\n');
}

function changesOf(before: Position, after: Position): unknown {
  const changed = fieldsOf(after.state)?.filter((field) => hasChanged(before.state, ...field));
  return changed ? Object.fromEntries(changed) : after.state;
}

const indented = (text: string): string => text.replace(/^/gm, '  ');
