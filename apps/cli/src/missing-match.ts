import { type AnyMatch, type GemfallClient, GemfallError, type Schemas } from '#client';
import { UserError } from './failure.js';

export const WAY_ON = 'Start a match of your own with --open.';

export const INVITATIONS: Record<Schemas['Invitation']['status'], string> = {
  waiting: 'Only a player may see this invitation.',
  taken: 'The seat is taken, and the match is private.',
  withdrawn: 'The invitation was withdrawn.',
  expired: 'The invitation expired, since nobody joined within a day.',
  'called-off': 'The operator called the match off before it began.',
};

export function isNotFound(error: unknown): error is GemfallError {
  return error instanceof GemfallError && error.code === 'not-found';
}

/** Whose token a command sends. */
function callerIn({ name }: { name: string }): string {
  return process.env.GEMFALL_TOKEN ? 'the holder of GEMFALL_TOKEN' : `--name ${name}`;
}

/** The server says what became of an open seat. Of any other match, we can only say who asked. */
export function explainMissing(
  client: GemfallClient<AnyMatch>,
  id: string,
  { name, join }: { name: string; join?: string },
): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!isNotFound(error)) throw error;
    const unseen = `There is no match "${id}" that ${callerIn({ name })} may see.`;
    const invitation = await client.invitation(id);
    if (!invitation) throw new UserError(`${unseen} Check both.`);
    const fate = INVITATIONS[invitation.status];
    throw new UserError(join === undefined ? [unseen, fate] : [fate, WAY_ON]);
  };
}
