import type { GameDefinition } from './definition.js';

/** The members of a definition that are functions. */
export const METHODS = [
  'isFair',
  'setUp',
  'toMove',
  'legalMoves',
  'play',
  'result',
  'view',
  'showMove',
  'imagine',
  'draw',
] as const;

const VALUES = ['id', 'name', 'rulesVersion', 'options', 'open', 'board'] as const;

/** A game as an object that can be spread, even if it is an instance of a class. */
export function plainCopyOf(game: GameDefinition): GameDefinition {
  const members = [...VALUES, ...METHODS].flatMap((name): [string, unknown][] => {
    const member: unknown = Reflect.get(game, name);
    if (member === undefined) return [];
    // Some libraries' schemas are functions too, and binding one would lose its fields.
    return [
      [name, typeof member === 'function' && name !== 'options' ? member.bind(game) : member],
    ];
  });
  return { ...game, ...Object.fromEntries(members) };
}
