import type { Format } from '#narration';
import { chooseGame, requireServed } from '../choose-game.js';
import { connected, type ServerFlags } from '../connection/connect.js';
import { explainFaults } from '../play/faults.js';
import { chooseOptions } from '../play/game-options.js';
import { gemfallCommand } from '../views/command-line.js';
import { headingLines } from '../views/tournament.js';

export interface CreateFlags extends ServerFlags {
  readonly format: Format;
  readonly rounds?: number;
  readonly matches?: number;
  readonly option?: readonly string[];
  readonly turnSeconds?: number;
  readonly public?: boolean;
  readonly json?: boolean;
}

const PLACE_OF_FIELD: Readonly<Record<string, string>> = {
  name: 'The title',
  game: 'The game',
  rounds: '--rounds',
  matchesPerPairing: '--matches',
  turnSeconds: '--turn-seconds',
};

export async function create(
  name: string,
  game: string | undefined,
  flags: CreateFlags,
): Promise<void> {
  const chosen = await chooseGame(game, flags);
  const options = await chooseOptions(flags, []);
  await connected(chosen.flags, { register: true }, async ({ client, games }) => {
    requireServed(chosen, games);
    const tournament = await client.tournaments
      .create({
        name,
        game: chosen.id,
        format: flags.format,
        rounds: flags.rounds,
        matchesPerPairing: flags.matches,
        options: options.options,
        turnSeconds: flags.turnSeconds,
        visibility: flags.public ? 'public' : 'private',
      })
      .catch(
        explainFaults(([field = '', ...path]) =>
          field === 'options' ? options.placeOf(path) : (PLACE_OF_FIELD[field] ?? field),
        ),
      );
    const lines = [
      ...(await headingLines(tournament, games)),
      'Players join with:',
      gemfallCommand(`tournament join ${tournament.id}`, { ...chosen.flags, name: 'Guest' }),
      'When all are in, start it with:',
      gemfallCommand(`tournament start ${tournament.id}`, chosen.flags),
    ];
    console.log(flags.json ? JSON.stringify(tournament) : lines.join('\n'));
  });
}
