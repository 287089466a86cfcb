import { type Game, invalidField, isRefusal, presetsDecks, type Refusal } from '#match';
import { checked } from './checked.js';

/** A caller's `options` for a new match, with the game's defaults. They never hold decks. */
export function optionsFor(game: Game, given: object): { value: object } | Refusal {
  if (presetsDecks(game, given))
    return invalidField('options.decks', 'must be left out: each player brings theirs as deck');
  const options = checked(game.schemas.options, given, ['options']);
  if (isRefusal(options)) return options;
  return { value: game.optionsAsMeant?.(options.value) ?? options.value };
}
