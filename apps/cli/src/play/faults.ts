import { GemfallError } from '#client';
import { UserError } from '../failure.js';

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
