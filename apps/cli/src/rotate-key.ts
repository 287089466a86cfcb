import { KeyRing } from '#key-ring';
import { UserError } from './failure.js';
import { withDatabase } from './with-database.js';

const PATIENCE_MS = 30_000;
const NONE_HELD =
  'The database holds no key to replace. If the servers have GEMFALL_SIGNING_KEY, change that.';

export interface RotateKeyFlags {
  readonly revoke?: string;
}

/** Replaces the key that the database holds. Running servers use the new one for their next receipt. */
export async function rotateKey({ revoke }: RotateKeyFlags): Promise<void> {
  await withDatabase(PATIENCE_MS, (database) => rotateIn(new KeyRing(database), revoke));
}

async function rotateIn(ring: KeyRing, revoke: string | undefined): Promise<void> {
  const old = await ring.held();
  if (revoke !== undefined) {
    // What was typed is not repeated: it could be the leaked key itself.
    if (!(await ring.revoke(revoke)))
      throw new UserError('No key has that id. Give a "kid" from /.well-known/jwks.json.');
    console.log(`Revoked ${revoke}. It is no longer listed, so its receipts no longer hold.`);
    if (!old) {
      console.log('Give a new GEMFALL_SIGNING_KEY to any server that has that key.');
      return;
    }
  }
  if (!old) throw new UserError(NONE_HELD);
  await ring.rotate();
  if (old.kid !== revoke) console.log(`Retired ${old.kid}. Its receipts still hold.`);
  console.log(`Receipts are now signed by ${(await ring.heldOrNew()).kid}.`);
}
