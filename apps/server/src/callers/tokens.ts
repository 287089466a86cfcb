import { createHash, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database, type Statement } from '#database';
import { Problem } from '../http/problem.js';
import { SETTINGS, type Settings } from '../settings.js';
import type { Caller, Operator, Player } from './caller.js';

const HOLDER: Statement = {
  name: 'token-holder',
  text: 'SELECT id FROM players WHERE token_hash = $1',
};

const HELD: Statement = {
  name: 'tokens-held',
  text: 'SELECT token_hash FROM players WHERE token_hash = ANY ($1)',
};

/** A server takes a token on trust for this long after it has asked the database about it. */
export const TOKEN_TRUST_MS = 500;

/** A token is 256 random bits, so a fast hash is enough to keep it from whoever reads the table. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function newToken(): { token: string; tokenHash: string } {
  const token = `gf_${randomBytes(32).toString('base64url')}`;
  return { token, tokenHash: hashOf(token) };
}

export const unknownToken = (): Problem =>
  new Problem('unauthenticated', 'The token is unknown, or has been replaced. Send a current one.');

/** Says who holds a token. */
@Injectable()
export class Tokens {
  private readonly operatorHash: string | undefined;
  private readonly trusted = new LRUCache<string, { id: string; until: number }>({ max: 20_000 });

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) { GEMFALL_OPERATOR_TOKEN: operatorToken }: Settings,
  ) {
    this.operatorHash = operatorToken && hashOf(operatorToken);
  }

  async holderOf(token: string): Promise<Player | Operator> {
    // Comparing hashes takes a time that tells nothing about the token.
    const tokenHash = hashOf(token);
    if (tokenHash === this.operatorHash) return { type: 'operator', id: 'operator' };
    const id = await this.playerWith(tokenHash);
    if (id === undefined) throw unknownToken();
    return { type: 'player', id, tokenHash };
  }

  /** False if the caller's token has been replaced since the request came in. */
  async stillHeldBy(caller: Caller): Promise<boolean> {
    return caller.type !== 'player' || (await this.playerWith(caller.tokenHash)) === caller.id;
  }

  /** Those of these hashes whose tokens still work. The others are trusted no longer. */
  async heldAmong(tokenHashes: readonly string[]): Promise<Set<string>> {
    const rows = await this.database.run<{ token_hash: string }>(HELD, [tokenHashes]);
    const held = new Set(rows.map((row) => row.token_hash));
    for (const hash of tokenHashes) if (!held.has(hash)) this.trusted.delete(hash);
    return held;
  }

  private async playerWith(tokenHash: string): Promise<string | undefined> {
    // Taken before the question, so that a slow answer is not trusted for any longer.
    const now = performance.now();
    const known = this.trusted.get(tokenHash);
    if (known && now < known.until) return known.id;
    const [row] = await this.database.run<{ id: string }>(HOLDER, [tokenHash]);
    if (row) this.trusted.set(tokenHash, { id: row.id, until: now + TOKEN_TRUST_MS });
    return row?.id;
  }
}
