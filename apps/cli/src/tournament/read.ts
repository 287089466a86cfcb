import { standingsToCsv, type Tournament } from '#client';
import { connected, type ServerFlags } from '../connection/connect.js';
import { explainFaults } from '../play/faults.js';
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
  return connected(flags, { register: false }, async ({ client, games }) => {
    const tournament = await findTournament(client, given);
    if (flags.csv) process.stdout.write(standingsToCsv(tournament.standings));
    else if (flags.json) console.log(JSON.stringify(tournament));
    else {
      const heading = await headingLines(tournament, games);
      console.log(
        [...heading, ...standingLines(tournament), ...pairingLines(tournament)].join('\n'),
      );
    }
  });
}
