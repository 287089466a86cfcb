import type { KeyObject } from 'node:crypto';
import { SignJWT } from 'jose';
import type { Database } from '#database';
import { exportOf, type LoggedEvent, type Match, type MatchExport } from '#match';
import { Problem } from '../http/problem.js';
import { StartError } from '../platform/settings.js';
import { ALGORITHM, KeyRing, type SigningKey, signingKeyOf } from './key-ring.js';

/**
 * Signs where a match's log stands. It asks the database for the key each time, so that a rotation,
 * a revocation or a restore holds on every server at once. No move waits for any of this.
 */
export class ReceiptSigner {
  /** Makes the first key, or puts the operator's own in the place of the one that is held. */
  static async open(database: Database, supplied: KeyObject | undefined): Promise<ReceiptSigner> {
    const ring = new KeyRing(database);
    const own = supplied && (await signingKeyOf(supplied));
    if (!own) await ring.heldOrNew();
    else if (await ring.publish(own)) await ring.retire();
    else throw new StartError('GEMFALL_SIGNING_KEY is a key that was revoked. Supply a new one.');
    return new ReceiptSigner(ring, own);
  }

  private constructor(
    private readonly ring: KeyRing,
    private readonly own: SigningKey | undefined,
  ) {}

  /** The match must have been read from the database: a signature cannot be taken back. */
  async receiptFor({ id, version, hash, setup }: Match): Promise<string> {
    const { kid, secret } = await this.key();
    return new SignJWT({ matchId: id, version, hash, seedCommitment: setup.seedCommitment })
      .setProtectedHeader({ alg: ALGORITHM, kid })
      .setIssuedAt()
      .sign(secret);
  }

  /** The export of a match that is over, with a receipt for its last event. */
  async signedExport(
    match: Match,
    events: readonly LoggedEvent[],
  ): Promise<MatchExport & { receipt: string }> {
    const { version, hash } = events.at(-1) ?? match;
    const receipt = await this.receiptFor({ ...match, version, hash });
    return { ...exportOf(match, events), receipt };
  }

  private async key(): Promise<SigningKey> {
    if (!this.own) return this.ring.heldOrNew();
    if (await this.ring.publish(this.own)) return this.own;
    throw new Problem(
      'unavailable',
      "This server's signing key was revoked. It signs again once the operator gives it a new one.",
    );
  }
}
