import { GemfallError } from '#client';
import { UserError } from './failure.js';

export function isNotFound(error: unknown): boolean {
  return error instanceof GemfallError && error.code === 'not-found';
}

/** Whose token a command sends. */
function callerIn({ name }: { name: string }): string {
  return process.env.GEMFALL_TOKEN ? 'the holder of GEMFALL_TOKEN' : `--name ${name}`;
}

/** The server cannot say whether a match is missing or private, but we can say who asked. */
export function explainMissing(
  id: string,
  { name, join }: { name: string; join?: string },
): (error: unknown) => never {
  return (error) => {
    if (!isNotFound(error)) throw error;
    const caller = callerIn({ name });
    throw new UserError(
      join === undefined
        ? `There is no match "${id}" that ${caller} may see. Check both.`
        : [
            `There is no seat for ${caller} in match "${id}".`,
            'Somebody else took it, the match was withdrawn, or the id is mistyped.',
          ],
    );
  };
}
