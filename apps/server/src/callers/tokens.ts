import { createHash, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { Problem } from '../http/problem.js';
import { SETTINGS, type Settings } from '../settings.js';
import type { Caller, Operator, Player } from './caller.js';

const HOLDER: Statement = {
  name: 'token-holder',
  text: 'SELECT id FROM players WHERE token_hash = $1',
};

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

  private async playerWith(tokenHash: string): Promise<string | undefined> {
    const [row] = await this.database.run<{ id: string }>(HOLDER, [tokenHash]);
    return row?.id;
  }
}
