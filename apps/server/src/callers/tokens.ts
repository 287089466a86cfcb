import { hash, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { Database, type Statement } from '#database';
import { Problem } from '../http/problem.js';
import { SETTINGS, type Settings } from '../settings.js';
import type { Caller, Operator, Player } from './caller.js';

const HOLDERS: Statement = {
  name: 'token-holders',
  text: 'SELECT token_hash AS "tokenHash", id FROM players WHERE token_hash = ANY ($1)',
};

/** A server takes a token on trust for this long after it has asked the database about it. */
export const TOKEN_TRUST_MS = 500;

/** A token is 256 random bits, so a fast hash is enough to keep it from whoever reads the table. */
function hashOf(token: string): string {
  return hash('sha256', token);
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
  /** Asks about all the tokens of one turn of the event loop at once. */
  private readonly lookUps = new DataLoader<string, string | undefined>(
    async (hashes) => {
      const holders = await this.holdersOf(hashes);
      return hashes.map((one) => holders.get(one));
    },
    { cache: false, batchScheduleFn: (ask) => setImmediate(ask) },
  );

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

  /** The players of those of these hashes whose tokens work, as the database now has it. */
  async holdersOf(hashes: readonly string[]): Promise<Map<string, string>> {
    // Taken before the question, so that a slow answer is not trusted for any longer.
    const until = performance.now() + TOKEN_TRUST_MS;
    const rows = await this.database.run<{ tokenHash: string; id: string }>(HOLDERS, [hashes]);
    for (const one of hashes) this.trusted.delete(one);
    for (const { tokenHash, id } of rows) this.trusted.set(tokenHash, { id, until });
    return new Map(rows.map(({ tokenHash, id }) => [tokenHash, id]));
  }

  private async playerWith(tokenHash: string): Promise<string | undefined> {
    const known = this.trusted.get(tokenHash);
    return known && performance.now() < known.until ? known.id : this.lookUps.load(tokenHash);
  }
}
