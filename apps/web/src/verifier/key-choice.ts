import { decodeProtectedHeader } from 'jose';
import * as z from 'zod/mini';

/** The keys that a file is held to, if any, and what the reader should know of them. */
export interface KeyChoice {
  readonly keys?: unknown;
  readonly notes: readonly string[];
  /** Set if it names a key that this server does not list. That is said whatever the verdict. */
  readonly warning?: string;
}

const keySetSchema = z.object({ keys: z.array(z.object({ kid: z.optional(z.string()) })) });
const signedSchema = z.object({ receipt: z.string() });

export const isKeySet = (json: unknown): boolean => keySetSchema.safeParse(json).success;

const UNSIGNED = 'It carries no signature, so anyone may have made it. Ask for a signed export.';
const WHOSE =
  "If it came from another server, give that one's keys with it. If it is said to come from this one, do not trust it.";
const UNLISTED = 'It names a signing key that this server does not list.';

/** An export may be any server's, so a key that this one does not list is no proof of forgery. */
export async function chooseKeys(
  matches: readonly unknown[],
  given: { name: string; json: unknown } | undefined,
  keysOfServer: () => Promise<unknown>,
): Promise<KeyChoice> {
  const receipts = matches.flatMap((match) => signedSchema.safeParse(match).data?.receipt ?? []);
  const keys = receipts.length > 0 ? await keysOfServer() : undefined;
  const listed = keySetSchema.safeParse(keys).data?.keys;
  const isUnlisted = (receipt: string): boolean => {
    const named = keyIdIn(receipt);
    return named !== undefined && listed !== undefined && !listed.some(({ kid }) => kid === named);
  };
  const warning = receipts.some(isUnlisted) ? UNLISTED : undefined;

  if (given) {
    const note = `It was held to the keys in ${given.name}, which prove something only if you got them from the match's server.`;
    return { keys: given.json, warning, notes: [note] };
  }
  if (receipts.length === 0) return { notes: [UNSIGNED] };
  if (!listed) return { notes: ["This server's keys could not be fetched."] };
  if (receipts.every(isUnlisted)) return { warning, notes: [WHOSE] };
  return { keys, warning, notes: ['It was held to the keys that this server lists.'] };
}

function keyIdIn(receipt: string): string | undefined {
  try {
    return decodeProtectedHeader(receipt).kid;
  } catch {
    return undefined;
  }
}
