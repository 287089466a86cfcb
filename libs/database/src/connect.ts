import type { Duplex } from 'node:stream';
import pg from 'pg';
import { type Address, urlOf } from './address.js';
import { tlsAttempts } from './tls.js';

const PATIENCE_MS = 10_000;
const NO_TLS = /does not support SSL/;
const BAD_PASSWORD = /^28P01 |SASL.*password/;

/**
 * The failures after which psql tries the other way, with TLS or without: no TLS, a failed
 * handshake, no line in pg_hba.conf, and a refused login. If both ways fail, the one that is later
 * in this list got further, and is the one to report.
 */
const WORTH_ANOTHER_TRY = [
  NO_TLS,
  /^(ERR_SSL_\w+|EPROTO) |before secure TLS connection/,
  /^28000 .*pg_hba\.conf/,
  /^28... /,
];

/** What to do about a failure, by its code and message. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [NO_TLS, 'Turn on ssl in PostgreSQL, or use sslmode=prefer or sslmode=disable.'],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID /,
    'Use a host that the certificate names, or sslmode=verify-ca with sslrootcert=FILE.',
  ],
  [
    /^(\w*CERT\w*|UNABLE_TO_VERIFY\w*) /,
    'Add sslrootcert=FILE with the certificate of the authority that signed the database’s, ' +
      'or use sslmode=require without one, to encrypt with no check.',
  ],
  [/^E[A-Z]+ .*, (open|read)\b/, 'Check the files named by sslrootcert, sslcert and sslkey.'],
  [/^28000 .*no encryption/, 'If the database wants TLS, use sslmode=require.'],
  [BAD_PASSWORD, 'Check the password. In a URL, its % is written as %25.'],
];

/** Makes a first connection. Also gives the address that worked, with its `sslmode` settled. */
export async function connect(
  given: Address,
  stream?: () => Duplex,
): Promise<{ client: pg.Client; address: Address }> {
  let failure: unknown;
  for (const address of tlsAttempts(given, process.env)) {
    try {
      return { client: await open(address, stream), address };
    } catch (error) {
      if (!failure || weightOf(error) > weightOf(failure)) failure = error;
      if (weightOf(error) === WORTH_ANOTHER_TRY.length) break;
    }
  }
  const [, advice] = ADVICE.find(([pattern]) => pattern.test(labelOf(failure))) ?? [];
  if (!advice || !(failure instanceof Error)) throw failure;
  throw new Error(`${failure.message}. ${advice}`, { cause: failure });
}

async function open(address: Address, stream?: () => Duplex): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: urlOf(address),
    stream,
    connectionTimeoutMillis: PATIENCE_MS,
  });
  // A lost connection also rejects the query in flight, which is where it is reported.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return client;
  } catch (error) {
    // `pg` leaves the socket open, which would keep the process alive until PostgreSQL gives up.
    client.connection.stream.destroy();
    if (client.password || !BAD_PASSWORD.test(labelOf(error))) throw error;
    throw new Error(
      'the database asks for a password, and none is given. ' +
        'Put it in the URL, as in postgres://user:password@host/database, or set PGPASSWORD.',
      { cause: error },
    );
  }
}

const labelOf = (error: unknown): string =>
  error instanceof Error ? `${String(Reflect.get(error, 'code'))} ${error.message}` : '';

function weightOf(error: unknown): number {
  const place = WORTH_ANOTHER_TRY.findIndex((pattern) => pattern.test(labelOf(error)));
  return place < 0 ? WORTH_ANOTHER_TRY.length : place;
}
