import { GameFault } from '#match';
import type { GameDefinition } from './definition.js';
import { Rules } from './rules.js';

/** A game's rules, which throw nothing but a `GameFault`. Its `cause` says what went wrong. */
export function guard(definition: GameDefinition): Rules {
  return new Rules(definition, (member, cause) => new GameFault(definition.id, member, cause));
}
