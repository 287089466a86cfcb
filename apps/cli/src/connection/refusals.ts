// The server's refusals and outages, in the words of someone at a console.
import { type AnyMatch, type GemfallClient, GemfallError, type Schemas } from '#client';
import { lacksRules, whatHappened } from '#narration';
import { UserError } from '../failure.js';
import type { Output } from '../views/board-printer.js';

type Words = Partial<Record<GemfallError['code'], string>>;

/** For the codes that have one cause. */
const WORDS: Words = {
  suspended: 'You are suspended on this server. Ask whoever runs it to lift that.',
  'not-your-turn': 'It is not your turn.',
  'card-not-in-hand': 'That card is no longer in your hand.',
  'illegal-move': 'The rules do not allow that move now, so it was not made.',
  'stale-move': 'That round had already ended, so the move was not made.',
  'version-conflict': 'The match had moved on, so the move was not made.',
  'match-not-over': 'The match is not over yet. Try again when it is.',
  'seat-taken': 'The match has begun. To leave it, resign.',
  'already-left': 'You have left this match, and the computer plays your seat.',
  'tournament-started': 'The tournament has already started.',
  'tournament-over': 'The tournament is over.',
  'already-entered': 'You have already joined this tournament.',
  'too-few-entrants': 'A tournament needs at least two players.',
  'game-fault':
    "The game's own code failed, so nothing was done. The server's log says why. If no move works, the match is called off.",
  'internal-error': 'Something went wrong on the server. Try again.',
};

/** These have several, so the server says which, and only its advice to programmers is replaced. */
const ADVICE: Words = {
  unauthenticated: 'Check --name, or set GEMFALL_TOKEN.',
  'not-a-player': 'Check --name, or GEMFALL_TOKEN.',
  'match-not-started': '',
  'match-over': '',
  unavailable: 'Try again later.',
};

/**
 * A refusal in a player's words. Most of the API's own are for programmers, and name fields and
 * routes. Those of a limit or a game are kept, since only they say which it is.
 */
export function reasonOf(error: GemfallError): string {
  if (lacksRules(error)) return error.message;
  const advice = ADVICE[error.code];
  if (advice !== undefined) return `${whatHappened(error)} ${advice}`.trim();
  return WORDS[error.code] ?? error.message;
}

/** Rethrows a request's faults, each under the flag or file that `placeOf` gives for its path. */
export function explainFaults(placeOf: (path: string[]) => string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof GemfallError) || !error.problem.errors) throw error;
    throw new UserError(
      error.problem.errors.map(
        ({ pointer, detail }) => `${placeOf(pointer.split('/').slice(1))} ${detail}.`,
      ),
    );
  };
}

/** A console cannot sign in at a provider, so where that is the only way in, a browser has to. */
export function explainSignUp(
  client: GemfallClient<AnyMatch>,
  server: string,
): (error: unknown) => Promise<never> {
  return async (error) => {
    const isRefused = error instanceof GemfallError && error.code === 'unauthenticated';
    if (!isRefused || (await client.site()).signUp !== 'oidc') throw error;
    throw new UserError([
      `This server takes no guests. Sign in with a browser at ${server}/`,
      'There, under Account, press "Move to another browser", and copy the link.',
      'Give it to "gemfall account sign-in", with the same --server and --name, or set GEMFALL_TOKEN to it.',
    ]);
  };
}

export const WAY_ON = 'Start a match of your own with --open.';

export const INVITATIONS: Record<Schemas['Invitation']['status'], string> = {
  waiting: 'Only a player may see this invitation.',
  taken: 'The seat is taken, and the match is private.',
  withdrawn: 'The invitation was withdrawn.',
  declined: 'The invitation was declined.',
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

const QUIET_MS = 15_000;

/** Tells of requests that are being tried again, but not of every one. */
export function outageNotice(out: Pick<Output, 'print'>): (error: Error) => void {
  let shownAt = 0;
  return (error) => {
    if (Date.now() - shownAt < QUIET_MS) return;
    shownAt = Date.now();
    const cause =
      error instanceof GemfallError ? whatHappened(error) : 'The server is not answering.';
    out.print(`${cause} Trying again…`);
  };
}
