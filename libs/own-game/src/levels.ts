import { fastRandom, type Game, GameFault, type Level, randomLevel, type Situation } from '#match';
import { refusal } from '#refusal';
import { type ForwardModel, search } from '#search';
import { admit } from './admit.js';
import { chanceOver } from './chance.js';
import type { Chance, GameDefinition, Move } from './definition.js';
import { isMove } from './moves.js';
import type { Rules } from './rules.js';

const BASIC_STEPS = 1000;
const EXPERT_STEPS = 30_000;
/** Leaves room for the step that is under way, so that a move takes 200 ms at most. */
const MOST_MILLISECONDS = 180;

/** A search needs whole states, so a view needs `imagine`. */
const canImagine = (game: GameDefinition): boolean => !game.view || game.imagine !== undefined;

/** The forward model, if the game can have one. */
export function modelFor(rules: Rules): Game['model'] {
  const { definition } = rules;
  if (!canImagine(definition)) return undefined;
  const checking: Pick<ForwardModel<unknown, Move>, 'admit'> = {
    admit: (state, seat, move) =>
      isMove(move)
        ? admit(rules, state, { seat, move }, () => [])
        : refusal('illegal-move', 'A move is an object with a string type.'),
  };
  return (situation, random) => ({
    ...modelOf(definition, situation, chanceOver(random)),
    view: (state, seat) => rules.view(state, seat),
    ...(definition.refuse && checking),
  });
}

/** The computers that a game gets. */
export function levelsFor(definition: GameDefinition): Record<string, Level> {
  if (!canImagine(definition)) return { random: randomLevel, basic: randomLevel };
  return {
    random: randomLevel,
    basic: searching(definition, BASIC_STEPS, 'Takes a short look ahead.'),
    expert: searching(definition, EXPERT_STEPS, 'Plays out many matches before each move.'),
  };
}

function searching(definition: GameDefinition, steps: number, description: string): Level {
  return {
    description,
    searches: true,
    choose(situation, random, spent) {
      const luck = fastRandom(random.word());
      const model = modelOf(definition, situation, chanceOver(luck));
      return search(model, situation, { steps, milliseconds: MOST_MILLISECONDS, spent }, luck);
    },
  };
}

/** The game's own functions, without the adapter's checks, which would cost more than they do. */
function modelOf(
  game: GameDefinition,
  { view, seat, teams }: Situation,
  chance: Chance,
): ForwardModel<unknown, Move> {
  function blaming<T>(member: string, call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw new GameFault(game.id, member, error);
    }
  }
  return {
    teams,
    listsExamples: game.refuse !== undefined,
    imagine: () =>
      blaming('imagine', () =>
        game.view && game.imagine ? game.imagine(view, seat, chance) : view,
      ),
    toMove: (state) => blaming('toMove', () => listed(game.toMove(state))),
    legalMoves: (state, mover) =>
      blaming('legalMoves', () => listed(game.legalMoves(state, mover, chance))),
    play: (state, mover, move) => blaming('play', () => game.play(state, mover, move, chance)),
    result: (state) => blaming('result', () => game.result(state) ?? null),
  };
}

function listed<T>(items: readonly T[]): readonly T[] {
  if (Array.isArray(items)) return items as readonly T[];
  throw new TypeError(`It must return an array, but gave ${typeof items}.`);
}
