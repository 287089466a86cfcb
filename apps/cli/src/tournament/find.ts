import { type AnyMatch, type GemfallClient, GemfallError, type Tournament } from '#client';
import { UserError } from '../failure.js';

/** By its id, or by the link that a browser shares. */
export async function findTournament(
  client: GemfallClient<AnyMatch>,
  given: string,
): Promise<Tournament> {
  const [id] = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(?=\s*$)/i.exec(given) ?? [];
  const missing = new UserError(
    `There is no tournament "${given}" that you may see. Check the id and --name.`,
  );
  if (id === undefined) throw missing;
  return client.tournaments.read(id.toLowerCase()).catch((error: unknown) => {
    throw error instanceof GemfallError && error.code === 'not-found' ? missing : error;
  });
}
