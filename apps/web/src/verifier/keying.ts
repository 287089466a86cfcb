import { decodeProtectedHeader } from 'jose';
import * as z from 'zod/mini';

/** The keys that a file is held to, if any, and what the reader should know of them. */
export interface Keying {
  readonly keys?: unknown;
  readonly notes: readonly string[];
}

const keySetSchema = z.object({ keys: z.array(z.object({ kid: z.optional(z.string()) })) });
const signedSchema = z.object({ receipt: z.string() });

export const isKeySet = (json: unknown): boolean => keySetSchema.safeParse(json).success;

/** An export may be any server's, so a key that this one does not list is no sign of forgery. */
export async function keyingOf(
  matches: readonly unknown[],
  given: { name: string; json: unknown } | undefined,
  keysOfServer: () => Promise<unknown>,
): Promise<Keying> {
  if (given) return { keys: given.json, notes: [`It was held to the keys in ${given.name}.`] };
  const receipt = signedSchema.safeParse(matches[0]).data?.receipt;
  if (receipt === undefined) return { notes: [] };

  const keys = await keysOfServer();
  const listed = keySetSchema.safeParse(keys).data?.keys;
  if (!listed) return { notes: ["This server's keys could not be fetched."] };
  const named = keyIdIn(receipt);
  if (named === undefined || listed.some(({ kid }) => kid === named))
    return { keys, notes: ['It was held to the keys that this server lists.'] };
  return {
    notes: [
      "Its signature names a key that is not this server's. If it came from another server, give that one's keys with it. If it is said to come from this one, do not trust it.",
    ],
  };
}

function keyIdIn(receipt: string): string | undefined {
  try {
    return decodeProtectedHeader(receipt).kid;
  } catch {
    return undefined;
  }
}
