import { GemfallError } from '#client';
import { whatHappened } from '#narration';
import { UserError } from './failure.js';

export const WAY_ON = 'Start a match of your own with --open.';

export function isNotFound(error: unknown): error is GemfallError {
  return error instanceof GemfallError && error.code === 'not-found';
}

/** Whose token a command sends. */
function callerIn({ name }: { name: string }): string {
  return process.env.GEMFALL_TOKEN ? 'the holder of GEMFALL_TOKEN' : `--name ${name}`;
}

/** The server says what became of an open seat. Of any other match, we can only say who asked. */
export function explainMissing(
  id: string,
  { name, join }: { name: string; join?: string },
): (error: unknown) => never {
  return (error) => {
    if (!isNotFound(error)) throw error;
    const unseen = `There is no match "${id}" that ${callerIn({ name })} may see.`;
    if (!error.problem.openSeat) throw new UserError(`${unseen} Check both.`);
    const fate = whatHappened(error);
    throw new UserError(join === undefined ? [unseen, fate] : [fate, WAY_ON]);
  };
}
