import { GemfallError } from '#client';
import { UserError } from './failure.js';

/** The server cannot say whether a match is missing or private, but we can say who asked. */
export function explainMissing(id: string, { name }: { name: string }): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof GemfallError) || error.code !== 'not-found') throw error;
    const caller = process.env.GEMFALL_TOKEN ? 'the holder of GEMFALL_TOKEN' : `--name ${name}`;
    throw new UserError(`There is no match "${id}" that ${caller} may see. Check both.`);
  };
}
