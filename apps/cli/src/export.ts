import { once } from 'node:events';
import type { QueryOf } from '#client';
import { connected, type ServerFlags } from './connection/connect.js';
import { UserError } from './failure.js';
import { findTournament } from './tournament/find.js';

export type ExportFlags = ServerFlags &
  Omit<QueryOf<'exportMatches'>, 'game'> & { tournament?: string };

export function printExports(game: string | undefined, flags: ExportFlags): Promise<void> {
  if (flags.tournament === undefined) return exportMatches(game, flags);
  if (game !== undefined) throw new UserError('Give either a game or --tournament, not both.');
  return exportTournament(flags.tournament, flags);
}

async function exportTournament(idOrLink: string, flags: ExportFlags): Promise<void> {
  const file = await connected(flags, { register: false }, async ({ client }) => {
    const { id } = await findTournament(client, idOrLink);
    return client.tournaments.export(id, { signed: flags.signed });
  });
  await printLine(file);
}

/** Writes the export of every match that is over to standard output, one to a line. */
async function exportMatches(game: string | undefined, flags: ExportFlags): Promise<void> {
  const { scope, status, label, player, signed } = flags;
  await connected(flags, { register: false }, async ({ client, anonymous }) => {
    if (anonymous && scope !== 'public')
      throw new UserError(
        `No player called ${JSON.stringify(flags.name)} is saved for this server. ` +
          "Give --name, or set GEMFALL_TOKEN to a player's or the operator's token.",
      );
    for await (const file of client.exports({ scope, game, status, label, player, signed })) {
      await printLine(file);
    }
  });
}

async function printLine(file: object): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(file)}\n`)) await once(process.stdout, 'drain');
}
