// The `gemfall tournament` commands that ask the server one thing, and print its answer.
import { GemfallError, type Schemas, standingsToCsv, type Tournament } from '#client';
import { entrantNames, type Format, progressOf } from '#narration';
import { chooseGame, requireServed } from '../choose-game.js';
import { connected, type ServerFlags } from '../connection/connect.js';
import { explainFaults } from '../connection/refusals.js';
import { bringsDecks, findDeck, placeInFound } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { chooseOptions } from '../play/game-options.js';
import { timingFlagAt, type TimingFlags, timingIn } from '../timing-flags.js';
import { usualGame } from '../usual-game.js';
import { gemfallCommand } from '../views/command-line.js';
import { said } from '../views/text.js';
import { headingLines, listLines, pairingLines, standingLines } from '../views/tournament.js';
import { findTournament } from './find.js';

export interface ListFlags extends ServerFlags {
  readonly status?: Tournament['status'];
  readonly limit: number;
  readonly json?: boolean;
}

export interface StandingsFlags extends ServerFlags {
  readonly csv?: boolean;
  readonly json?: boolean;
}

export function list(flags: ListFlags): Promise<void> {
  return connected(flags, { register: false }, async ({ client }) => {
    const page = await client.tournaments
      .list({ status: flags.status, limit: flags.limit })
      .catch(explainFaults(([field = '']) => `--${field}`));
    console.log(flags.json ? JSON.stringify(page) : listLines(page).join('\n'));
  });
}

export function standings(given: string, flags: StandingsFlags): Promise<void> {
  return connected(flags, { register: false }, async ({ client, gameOf }) => {
    const tournament = await findTournament(client, given);
    if (flags.csv) process.stdout.write(standingsToCsv(tournament.standings));
    else if (flags.json) console.log(JSON.stringify(tournament));
    else {
      const heading = await headingLines(tournament, await gameOf(tournament.game));
      console.log(
        [...heading, ...standingLines(tournament), ...pairingLines(tournament)].join('\n'),
      );
    }
  });
}

export interface CreateFlags extends ServerFlags, TimingFlags {
  readonly format: Format;
  readonly rounds?: number;
  readonly matches?: number;
  readonly option?: readonly string[];
  readonly public?: boolean;
  readonly json?: boolean;
}

const PLACE_OF_FIELD: Readonly<Record<string, string>> = {
  name: 'The title',
  game: 'The game',
  rounds: '--rounds',
  matchesPerPairing: '--matches',
};

export async function create(
  name: string,
  game: string | undefined,
  flags: CreateFlags,
): Promise<void> {
  const timing = timingIn(flags);
  const chosen = await chooseGame(game, flags);
  const options = await chooseOptions(flags, []);
  await connected(chosen.flags, { register: true }, async ({ client, games, gameOf }) => {
    requireServed(chosen, games);
    const tournament = await client.tournaments
      .create({
        name,
        game: chosen.id ?? usualGame(games),
        format: flags.format,
        rounds: flags.rounds,
        matchesPerPairing: flags.matches,
        options: options.options,
        ...timing,
        visibility: flags.public ? 'public' : 'private',
      })
      .catch(
        explainFaults(([field = '', ...path]) =>
          field === 'options'
            ? options.placeOf(path)
            : (timingFlagAt([field, ...path]) ?? PLACE_OF_FIELD[field] ?? field),
        ),
      );
    const lines = [
      ...(await headingLines(tournament, await gameOf(tournament.game))),
      'Players join with:',
      gemfallCommand(`tournament join ${tournament.id}`, { ...chosen.flags, name: 'Guest' }),
      'When all are in, start it with:',
      gemfallCommand(`tournament start ${tournament.id}`, chosen.flags),
    ];
    console.log(flags.json ? JSON.stringify(tournament) : lines.join('\n'));
  });
}

export interface JoinFlags extends ServerFlags {
  readonly deck?: string;
}

export function join(given: string, flags: JoinFlags): Promise<void> {
  return connected(flags, { register: true }, async ({ client, gameOf }) => {
    const { id, game: gameId } = await findTournament(client, given);
    const game = await gameOf(gameId);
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
      ...(await headingLines(tournament, game)),
      'You are in. Clocks run from the start, so wait for your matches with:',
      gemfallCommand(`tournament play ${id}`, flags),
    ];
    console.log(lines.join('\n'));
  });
}

const NOT_ENTERED = 'You are not in this tournament. Check --name.';
const NOT_ORGANISER = 'Only the organiser can do that. Check --name.';

/** Sends one of the commands that take nothing but the tournament. */
export function order(
  verb: 'withdraw' | 'start' | 'cancel',
  given: string,
  flags: ServerFlags,
): Promise<void> {
  const wrongPlayer = new UserError(verb === 'withdraw' ? NOT_ENTERED : NOT_ORGANISER);
  return connected(flags, { register: false }, async ({ client, anonymous }) => {
    if (anonymous) throw wrongPlayer;
    const { id } = await findTournament(client, given);
    const tournament = await client.tournaments[verb](id).catch((error: unknown) => {
      const isOfCaller =
        error instanceof GemfallError && ['forbidden', 'not-entered'].includes(error.code);
      throw isOfCaller ? wrongPlayer : error;
    });
    console.log(
      said(verb === 'withdraw' ? 'You have withdrawn.' : progressOf(tournament)).join('\n'),
    );
  });
}

export function remove(given: string, player: string, flags: ServerFlags): Promise<void> {
  return connected(flags, { register: false }, async ({ client, anonymous }) => {
    if (anonymous) throw new UserError(NOT_ORGANISER);
    const tournament = await findTournament(client, given);
    const nameOf = entrantNames(tournament);
    const ids = tournament.entrants.map(({ playerId }) => playerId);
    const [id, namesake] = ids.filter((one) =>
      [one, nameOf(one).toLowerCase()].includes(player.trim().toLowerCase()),
    );
    if (id === undefined || namesake !== undefined) {
      const known = ids.map((one) => `${one}  ${nameOf(one)}`);
      throw new UserError([`"${player}" is not the name or id of just one entrant.`, ...known]);
    }
    await client.tournaments.remove(tournament.id, id).catch((error: unknown) => {
      const isOfCaller = error instanceof GemfallError && error.code === 'forbidden';
      throw isOfCaller ? new UserError(NOT_ORGANISER) : error;
    });
    console.log(said(`${nameOf(id)} is out of the tournament.`).join('\n'));
  });
}
