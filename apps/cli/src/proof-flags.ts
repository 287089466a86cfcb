import { type KeptProof, readKeys, type Terms, unusable } from '#games';
import type { Seat } from '#match';
import { UserError } from './failure.js';
import { jsonIn, readTextFile } from './text-file.js';

const MOST_KEYS_KIB = 1024;

/** What `verify` is given to hold an export against. */
export interface ProofFlags {
  readonly keys?: string;
  readonly receipt?: string;
  readonly commitment?: string;
  readonly entropy?: string;
  readonly seat?: Seat;
  readonly firstHash?: string;
  readonly terms?: string;
}

export function keptIn(flags: ProofFlags): KeptProof {
  const { receipt, commitment, entropy, seat, firstHash } = flags;
  // A guess at the seat would accuse an honest server.
  if ((entropy === undefined) !== (seat === undefined))
    throw new UserError(
      'Give --entropy with --seat: the seat that you had, which the match shows as `you`. With no entropy, give no seat.',
    );
  const sent = entropy === undefined || seat === undefined ? undefined : { seat, text: entropy };
  const terms = flags.terms === undefined ? undefined : termsIn(flags.terms);
  const kept = { receipt, seedCommitment: commitment, entropy: sent, firstHash, terms };
  const reason = unusable(kept);
  if (reason !== null) throw new UserError(reason);
  return kept;
}

/** JSON, or the base64url of it that a saved command has, which every shell takes as one word. */
function termsIn(given: string): Terms {
  const text = /^[\w-]+$/.test(given) ? Buffer.from(given, 'base64url').toString() : given;
  if (!text.trimStart().startsWith('{'))
    throw new UserError('--terms takes the text of a JSON object, and not the name of a file.');
  // `unusable` checks its shape.
  return jsonIn(text, '--terms') as Terms;
}

/** Throws if anything was kept, since that says nothing of other matches. */
export function refuseKept({
  receipt,
  seedCommitment,
  entropy,
  firstHash,
  terms,
}: KeptProof): void {
  if (receipt !== undefined)
    throw new UserError('A receipt is for one match. Give --receipt with that match alone.');
  if ((seedCommitment ?? entropy ?? firstHash ?? terms) !== undefined)
    throw new UserError(
      '--commitment, --entropy, --first-hash and --terms are for one match, given alone.',
    );
}

/** A file of keys, as JSON that is known to hold a usable one. */
export async function readKeysFile(path: string): Promise<unknown> {
  const save = "Save the server's /.well-known/jwks.json, and give that file.";
  if (/^https?:\/\//i.test(path)) throw new UserError(`--keys takes a file, not a URL. ${save}`);
  const text = await readTextFile(path, MOST_KEYS_KIB);
  if (/-----BEGIN [A-Z ]*PRIVATE KEY-----/.test(text))
    throw new UserError(`${path} is a private key, which is never needed here. ${save}`);
  if (text.includes('-----BEGIN ')) throw new UserError(`${path} is PEM, not JSON. ${save}`);
  const json = jsonIn(text, path);
  const keys = readKeys(json);
  if (typeof keys === 'string') throw new UserError(`${path}: ${keys}`);
  return json;
}
