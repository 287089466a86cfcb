import { GemfallError } from '#client';
import { entrantNames, progressOf } from '#narration';
import { connected, type ServerFlags } from '../connection/connect.js';
import { UserError } from '../failure.js';
import { said } from '../views/text.js';
import { findTournament } from './find.js';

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
