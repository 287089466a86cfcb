import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { calculateJwkThumbprint } from 'jose';
import { type Database, inTransaction, type Statement } from '#database';

/** What makes a JWK one of Ed25519. */
export const CURVE = { kty: 'OKP', crv: 'Ed25519' } as const;
export const ALGORITHM = 'EdDSA';

export interface SigningKey {
  /** The RFC 7638 thumbprint, so that a key has the same name on every server. */
  readonly kid: string;
  /** The public part, as in a JWK. */
  readonly x: string;
  readonly secret: KeyObject;
}

export async function signingKeyOf(secret: KeyObject): Promise<SigningKey> {
  const { x = '' } = secret.export({ format: 'jwk' });
  return { kid: await calculateJwkThumbprint({ ...CURVE, x }), x, secret };
}

export function newSigningKey(): Promise<SigningKey> {
  // By way of bytes: Node 20 can deadlock if it exports a JWK from the object that it generated.
  const { privateKey } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { format: 'der', type: 'pkcs8' },
    publicKeyEncoding: { format: 'der', type: 'spki' },
  });
  return signingKeyOf(createPrivateKey({ key: privateKey, format: 'der', type: 'pkcs8' }));
}

// Plain SQL, because Prisma's errors can quote a query's values.
const statement = (name: string, text: string): Statement => ({ name: `keys-${name}`, text });

const LIST = statement(
  'list',
  'SELECT kid, public_key AS x FROM signing_keys WHERE NOT revoked ORDER BY created_at DESC, kid',
);
const HELD = statement(
  'held',
  'SELECT kid, public_key AS x, private_key AS d FROM signing_keys WHERE held',
);
const STANDING = statement('standing', 'SELECT revoked FROM signing_keys WHERE kid = $1');
const HOLD = statement(
  'hold',
  `INSERT INTO signing_keys (kid, public_key, private_key, held) VALUES ($1, $2, $3, true)
   ON CONFLICT DO NOTHING`,
);
const PUBLISH = statement(
  'publish',
  'INSERT INTO signing_keys (kid, public_key) VALUES ($1, $2) ON CONFLICT DO NOTHING',
);
const RETIRE = statement(
  'retire',
  'UPDATE signing_keys SET private_key = NULL, held = NULL WHERE held',
);
const REVOKE = statement(
  'revoke',
  'UPDATE signing_keys SET private_key = NULL, held = NULL, revoked = true WHERE kid = $1 RETURNING kid',
);

type PublicPart = Pick<SigningKey, 'kid' | 'x'>;

const valuesOf = ({ kid, x, secret }: SigningKey): unknown[] => [
  kid,
  x,
  secret.export({ format: 'jwk' }).d,
];

/** The public part of every key that has signed. The database holds at most one private part. */
export class KeyRing {
  private lastHeld: SigningKey | undefined;

  constructor(private readonly database: Database) {}

  /** Newest first, and without those that were revoked. */
  list(): Promise<PublicPart[]> {
    return this.database.run(LIST, []);
  }

  /** The key that the database holds, if it holds one. */
  async held(): Promise<SigningKey | undefined> {
    const [row] = await this.database.run<PublicPart & { d: string }>(HELD, []);
    if (!row) return undefined;
    const { kid, x, d } = row;
    // Importing a key costs more than signing with it.
    if (this.lastHeld?.kid !== kid)
      this.lastHeld = {
        kid,
        x,
        secret: createPrivateKey({ key: { ...CURVE, x, d }, format: 'jwk' }),
      };
    return this.lastHeld;
  }

  /** If two servers make one at once, the unique index keeps the first, and both read that. */
  async heldOrNew(): Promise<SigningKey> {
    for (;;) {
      const key = await this.held();
      if (key) return key;
      await this.database.run(HOLD, valuesOf(await newSigningKey()));
    }
  }

  /** Sees that the public part of a key from elsewhere is listed. False if it was revoked. */
  async publish({ kid, x }: PublicPart): Promise<boolean> {
    const [known] = await this.database.run<{ revoked: boolean }>(STANDING, [kid]);
    if (!known) await this.database.run(PUBLISH, [kid, x]);
    return !known?.revoked;
  }

  /** Wipes the private part that is held. Its public part stays listed. */
  async retire(): Promise<void> {
    await this.database.run(RETIRE, []);
  }

  /** Retires the key that is held, and holds a new one. */
  async rotate(): Promise<void> {
    const next = await newSigningKey();
    await inTransaction(this.database, async (transaction) => {
      await transaction.run(RETIRE, []);
      await transaction.run(HOLD, valuesOf(next));
    });
  }

  /** Takes a key off the list for good. False if there never was such a key. */
  async revoke(kid: string): Promise<boolean> {
    return (await this.database.run(REVOKE, [kid])).length > 0;
  }
}
