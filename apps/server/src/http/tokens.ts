import { hash, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { Database, type Statement } from '#database';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { Caller, Operator, Player } from './caller.js';
import { Problem } from './problem.js';

const HOLDERS: Statement = {
  name: 'token-holders',
  text: `
    SELECT hash AS "tokenHash", id, suspended_at IS NOT NULL AS suspended
    FROM tokens JOIN players ON id = player_id WHERE hash = ANY ($1)`,
};

/** Gives the exceptions, so that a poll of ten thousand tokens has no rows to read. */
const REVOKED: Statement = {
  name: 'revoked-tokens',
  text: `
    SELECT asked AS hash FROM json_array_elements_text($1) AS asked
    WHERE NOT EXISTS (
      SELECT FROM tokens JOIN players ON id = player_id WHERE hash = asked AND suspended_at IS NULL
    )`,
};

interface Holder {
  readonly tokenHash: string;
  readonly id: string;
  readonly suspended: boolean;
}

/** A server takes a token on trust for this long after it has asked the database about it. */
export const TOKEN_TRUST_MS = 500;

/** A token is 256 random bits, so a fast hash is enough to keep it from whoever reads the table. */
export function hashOf(token: string): string {
  return hash('sha256', token);
}

export const TOKEN_FORM = /^gf_[\w-]{43}$/;

export const newToken = (): string => `gf_${randomBytes(32).toString('base64url')}`;

export const unknownToken = (): Problem =>
  new Problem(
    'unauthenticated',
    'The token is unknown: it may be mistyped or replaced, or its player deleted. Send a current one.',
  );

export const suspension = (): Problem =>
  new Problem('suspended', 'The operator has suspended this player. Ask the operator to lift it.');

/** Says who holds a token. */
@Injectable()
export class Tokens {
  private readonly operatorHash: string | undefined;
  private readonly trusted = new LRUCache<string, { holder: Holder; until: number }>({
    max: 20_000,
  });
  /** Asks about all the tokens of one turn of the event loop at once. */
  private readonly lookUps = new DataLoader<string, Holder | undefined>(
    async (hashes) => {
      const holders = await this.lookUp(hashes);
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
    return { type: 'player', id: await this.admit(tokenHash), tokenHash };
  }

  /** For the end of a long request: refuses the caller if a new one would now be refused. */
  async confirm(caller: Caller): Promise<void> {
    if (caller.type === 'player') await this.admit(caller.tokenHash);
  }

  /** False if the caller's token has stopped working since the request came in. */
  async stillHeldBy(caller: Caller): Promise<boolean> {
    return (
      caller.type !== 'player' || (await this.playerWith(caller.tokenHash))?.suspended === false
    );
  }

  /** Those of these hashes whose tokens no longer work, as the database now has it. */
  async revokedAmong(hashes: readonly string[]): Promise<Set<string>> {
    const rows = await this.database.run<{ hash: string }>(REVOKED, [JSON.stringify(hashes)]);
    for (const row of rows) this.trusted.delete(row.hash);
    return new Set(rows.map((row) => row.hash));
  }

  private async admit(tokenHash: string): Promise<string> {
    const holder = await this.playerWith(tokenHash);
    if (!holder) throw unknownToken();
    if (holder.suspended) throw suspension();
    return holder.id;
  }

  private async lookUp(hashes: readonly string[]): Promise<Map<string, Holder>> {
    // Taken before the question, so that a slow answer is not trusted for any longer.
    const until = performance.now() + TOKEN_TRUST_MS;
    const holders = await this.database.run<Holder>(HOLDERS, [hashes]);
    for (const one of hashes) this.trusted.delete(one);
    for (const holder of holders) this.trusted.set(holder.tokenHash, { holder, until });
    return new Map(holders.map((holder) => [holder.tokenHash, holder]));
  }

  private async playerWith(tokenHash: string): Promise<Holder | undefined> {
    const known = this.trusted.get(tokenHash);
    return known && performance.now() < known.until ? known.holder : this.lookUps.load(tokenHash);
  }
}
