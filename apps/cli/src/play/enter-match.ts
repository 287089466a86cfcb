import { type GameInfo, type GemfallClient, type AnyMatch, type NewOwnMatch } from '#client';
import { placeInFound } from '../deck/deck-file.js';
import { bringsDecks, findDeck } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { explainMissing } from '../missing-match.js';
import { explainFaults } from './faults.js';
import type { PlayFlags } from './flags.js';
import { chooseOptions } from './game-options.js';
import type { Keyboard } from './keyboard.js';
import { playAgain } from './play-again.js';
import { seekMatch } from './seek.js';

const FLAG_FOR_FIELD: Readonly<Record<string, string>> = {
  opponent: '--level',
  seed: '--seed',
  turnSeconds: '--turn-seconds',
};

/** Reads the match that the flags name, or creates or seeks one. Null if a seek is given up. */
export async function enterMatch(
  client: GemfallClient<AnyMatch>,
  games: readonly GameInfo[],
  gameId: string,
  flags: PlayFlags,
  keyboard: Keyboard,
): Promise<AnyMatch | null> {
  const { rematch } = flags;
  if (rematch !== undefined) return playAgain(client, rematch, flags);
  const named = flags.resume ?? flags.join;
  if (named !== undefined) return client.read(named).catch(explainMissing(client, named, flags));
  const game = games.find(({ id }) => id === gameId);
  if (game)
    return flags.seek ? seekMatch(client, game, flags, keyboard) : create(client, game, flags);
  throw new UserError(
    `There is no game "${gameId}". Play ${games.map(({ id }) => id).join(' or ')}.`,
  );
}

async function create(
  client: GemfallClient<AnyMatch>,
  game: GameInfo,
  flags: PlayFlags,
): Promise<AnyMatch> {
  const brought = bringsDecks(game);
  if (brought && flags.open && flags.opponentDeck !== undefined) {
    throw new UserError('Whoever joins brings their own deck, so leave out --opponent-deck.');
  }
  const chosen = await chooseOptions(brought ? { option: flags.option } : flags, game.decks);
  const mine =
    brought && flags.deck !== undefined ? await findDeck(client, game, flags.deck) : undefined;
  const theirs =
    brought && flags.opponentDeck !== undefined
      ? await findDeck(client, game, flags.opponentDeck)
      : undefined;
  const computer = { type: 'computer', level: flags.level, deck: theirs?.value };
  // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
  const request = {
    game: game.id,
    deck: mine?.value,
    opponent: flags.open ? { type: 'open', listed: flags.listed ?? false } : computer,
    options: chosen.options,
    seed: flags.seed,
    turnSeconds: flags.turnSeconds,
    visibility: flags.public ? 'public' : 'private',
  } as NewOwnMatch;
  return client.create(request).catch(
    explainFaults(([field = '', ...path]) => {
      if (field === 'options') return chosen.placeOf(path);
      if (mine && field === 'deck') return placeInFound(mine, path);
      if (theirs && field === 'opponent' && path[0] === 'deck')
        return placeInFound(theirs, path.slice(1));
      return FLAG_FOR_FIELD[field] ?? field;
    }),
  );
}
