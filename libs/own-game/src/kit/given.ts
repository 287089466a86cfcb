import { asState } from '../answers.js';
import type { GameDefinition, Move } from '../definition.js';
import { firstPosition, positionOf } from '../position.js';
import { requiringOpen } from '../requiring-open.js';
import { Rules } from '../rules.js';
import { Scene } from './scene.js';
import { type Luck, scriptedChance } from './scripted-chance.js';

/** Begins a test from a state of your own making. */
export function given<State, M extends Move, View, Options>(
  game: GameDefinition<State, M, View, Options>,
  state: NoInfer<State>,
): Scene<State, M, View> {
  const rules = rulesOf(game);
  return new Scene(rules, positionOf(rules, asState(state), 0));
}

/** Begins a test where a match begins. */
export function givenStart<State, M extends Move, View, Options>(
  game: GameDefinition<State, M, View, Options>,
  { options = {}, chance = [] }: Luck & { readonly options?: object } = {},
): Scene<State, M, View> {
  const rules = rulesOf(game);
  const checked = rules.options(options);
  if (!checked.issues)
    return new Scene(rules, firstPosition(rules, checked.value, scriptedChance(chance, 0)));
  const faults = checked.issues.map(({ path = [], message }) => {
    const keys = path.map((step) => String(typeof step === 'object' ? step.key : step));
    return `${['options', ...keys].join('.')}: ${message}`;
  });
  throw new Error(faults.join('\n'));
}

/** A test's reader is the author, so here a fault tells its cause. */
function rulesOf(game: GameDefinition): Rules {
  return new Rules(requiringOpen(game), (member, cause) => {
    const said = cause instanceof Error ? cause.message : String(cause);
    return new Error(`${member} of ${game.id}: ${said}`, { cause });
  });
}
