import { z } from 'zod';
import { type BrowserBundle, type Game, GameFault, isRefusal, type NamedFile } from '#match';
import { catalogueOf } from './catalogue.js';
import { exampleChance } from './chance.js';
import { type GameDefinition, type Move, seatRangeIn } from './definition.js';
import { hashOf, type OwnEvent, ownEventSchema, ownMoveSchema, redact } from './events.js';
import { levelsFor, modelFor } from './levels.js';
import { optionsSchema } from './options.js';
import { exercise, type Position } from './position.js';
import { Replay } from './replay.js';
import { requiringOpen } from './requiring-open.js';
import { Rules } from './rules.js';

/** Where a definition came from. */
export interface Origin {
  /** The file or package, for messages. */
  readonly file: string;
  /** Changes with the game's source. A state that was stored under another is folded again. */
  readonly edition: string;
  readonly board?: BrowserBundle | undefined;
  readonly sharedRules?: NamedFile | undefined;
  /** True on a server, where a new deal or move must keep no secret in a game that shows all. */
  readonly isServed?: boolean;
}

/** Makes of a definition a game like the built-in ones. */
export function adapt(
  definition: GameDefinition,
  { file, edition, board, sharedRules, isServed }: Origin,
): Game<object, Position, Move, OwnEvent> {
  const rules = guard(definition);
  const replay = new Replay(rules);
  // What is already in a log is replayed without this, since it was played before the rule was made.
  const served = isServed ? requiringOpen(definition) : definition;
  const rulesForNew = served === definition ? rules : guard(served);
  return {
    id: definition.id,
    name: definition.name,
    rulesVersion: definition.rulesVersion ?? 1,
    seats: seatRangeIn(definition),
    seatNames: definition.seatNames,
    teams: definition.teams && ((seats) => rules.teams(seats)),
    stateVersion: edition,
    file,
    board,
    sharedRules,
    catalogue: catalogueOf(definition),
    levels: levelsFor(definition),
    model: modelFor(rules),
    schemas: {
      options: optionsSchema(rules),
      move: ownMoveSchema,
      event: ownEventSchema,
      view: z.unknown(),
    },

    isFair: (options) => rules.isFair(replay.optionsIn(options)),
    setUp: (options, chance, table) =>
      replay.first(options, table?.winnerOnly === false ? table.teams : undefined, chance),
    start(state, chance, options = {}) {
      if (rulesForNew !== rules) replay.first(options, state.teams, chance, rulesForNew);
      exercise(rules, state, exampleChance(chance));
      return { state, events: [{ type: 'GameSetUp', data: { position: hashOf(state) } }] };
    },
    decide(before, seat, move, chance) {
      const next = replay.next(before, { seat, move }, chance, rulesForNew);
      if (isRefusal(next)) return next;
      exercise(rules, next.position, exampleChance(chance), next.event.data);
      return { state: next.position, events: [next.event] };
    },
    evolve: (before, event, chance) => replay.again(before, event, chance),

    toMove: ({ toMove }) => toMove,
    legalMoves: (position, seat, chance) => replay.legalMoves(position, seat, chance),
    result: ({ result }) => result,
    view: ({ state }, { seat }) => rules.view(state, seat),
    draw: definition.draw && ((view) => rules.draw(view)),
    describeMove: definition.describeMove && ((move) => rules.describeMove(move)),
    redact: (event, viewer) => redact(rules, event, viewer),
    moveIn: ({ type, data }) => (type === 'MoveMade' ? data : null),
  };
}

/** A game's rules, which throw nothing but a `GameFault`. Its `cause` says what went wrong. */
export function guard(definition: GameDefinition): Rules {
  return new Rules(definition, (member, cause) => new GameFault(definition.id, member, cause));
}
