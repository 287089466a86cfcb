import type { Schemas } from '#client';
import { connected, type ServerFlags } from '../connection/connect.js';
import { placeInFound } from '../deck/deck-file.js';
import { bringsDecks, findDeck } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { explainFaults } from '../play/faults.js';
import { gemfallCommand } from '../views/command-line.js';
import { headingLines } from '../views/tournament.js';
import { findTournament } from './find.js';

export interface JoinFlags extends ServerFlags {
  readonly deck?: string;
}

export function join(given: string, flags: JoinFlags): Promise<void> {
  return connected(flags, { register: true }, async ({ client, games }) => {
    const { id, game: gameId } = await findTournament(client, given);
    const game = games.find((one) => one.id === gameId);
    const source = flags.deck;
    if (source !== undefined && !(game && bringsDecks(game)))
      throw new UserError(`A tournament of ${gameId} takes no deck of yours. Leave out --deck.`);
    const deck = game && source !== undefined ? await findDeck(client, game, source) : undefined;
    // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
    const entry = { deck: deck?.value } as Schemas['TournamentEntry'];
    const tournament = await client.tournaments
      .join(id, entry)
      .catch(explainFaults(([field = '', ...path]) => (deck ? placeInFound(deck, path) : field)));
    const lines = [
      ...(await headingLines(tournament, games)),
      'You are in. Clocks run from the start, so wait for your matches with:',
      gemfallCommand(`tournament play ${id}`, flags),
    ];
    console.log(lines.join('\n'));
  });
}
