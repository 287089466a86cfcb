// `gemfall dev` loads this on each save, so it imports nothing of Nest.
import { type Game, seatRangeOf } from '#match';
import { isBuiltIn } from '../platform/offered-games.js';
import type { GameInfo, SharedRulesLink } from './game.dto.js';

/** Clients may count on these fields, whether or not a game's catalogue has them. */
const ALWAYS_LISTED = {
  decks: [],
  effects: [],
  beats: [],
  rules: null,
  moveSchema: null,
  listsExamples: false,
};

/** A game as `GET /v1/games` lists it. One from a file has its options in its catalogue. */
export function describeGame(
  game: Game,
  offered = true,
  options: object = {},
  loaded: readonly Game[] = [game],
): GameInfo {
  const { id, name, rulesVersion, catalogue } = game;
  const board = game.board === undefined ? null : `v1/games/${id}/board.js`;
  const levels = Object.entries(game.levels).map(([id, { description }]) => ({ id, description }));
  return {
    id,
    name,
    builtIn: isBuiltIn(game),
    offered,
    rulesVersion,
    seats: seatRangeOf(game),
    seatNames: game.seatNames ?? null,
    options,
    levels,
    board,
    sharedRules: sharedRulesOf(id, loaded),
    ...ALWAYS_LISTED,
    ...catalogue,
  };
}

function sharedRulesOf(game: string, loaded: readonly Game[]): SharedRulesLink[] {
  return loaded
    .flatMap(({ id, rulesVersion, sharedRules }) =>
      id === game && sharedRules
        ? { rulesVersion, path: `v1/games/${id}/rules/${sharedRules.name}` }
        : [],
    )
    .sort((one, other) => one.rulesVersion - other.rulesVersion);
}
