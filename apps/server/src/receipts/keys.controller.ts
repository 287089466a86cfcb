import { Controller, Get, Header } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Database } from '#database';
import { ANYONE } from '../http/caller.js';
import { Route } from '../http/route.js';
import { ALGORITHM, CURVE, KeyRing } from './key-ring.js';
import { KeySet } from './receipt.dto.js';

@Controller('.well-known')
@ApiTags('Matches')
export class KeysController {
  private readonly ring: KeyRing;

  constructor(database: Database) {
    this.ring = new KeyRing(database);
  }

  @Get('jwks.json')
  // A page on any origin may check a receipt, and a cached list would lack a new key.
  @Header('access-control-allow-origin', '*')
  @Header('cache-control', 'no-cache')
  @Route({ summary: 'List the public keys that sign receipts', callers: ANYONE, answer: KeySet })
  async listKeys(): Promise<KeySet> {
    const keys = await this.ring.list();
    return { keys: keys.map(({ kid, x }) => ({ ...CURVE, x, kid, alg: ALGORITHM, use: 'sig' })) };
  }
}
