import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { readAddress } from './address.js';
import type { Embedded } from './embedded/embedded.js';
import { PrismaClient } from './generated/client.js';
import { PooledClient } from './pooled-client.js';
import { prepare } from './prepare.js';
import { setUpSession } from './session.js';
import { requireStandby } from './standby.js';

export interface DatabaseOptions {
  /** Without a URL, the embedded database in `dataDir` is used. */
  readonly url: string | undefined;
  readonly dataDir: string;
  /** How long to wait for a connection, and then for an answer. */
  readonly patienceMs: number;
  /** Hears of anything that works, but not as the operator would expect. */
  readonly warn?: (message: string) => void;
}

const POOL_SIZE = 10;
/** The embedded database is never away, only busy, and it shares this process's one thread. */
const EMBEDDED_PATIENCE_MS = 60_000;

/** One pool, shared by Prisma for ordinary queries and by prepared SQL for the hot ones. */
export class Database {
  readonly pool: pg.Pool;
  readonly prisma: PrismaClient;

  /** Starts the embedded database if there is no other, and brings the schema up to date. */
  static async open({ url, dataDir, patienceMs, warn }: DatabaseOptions): Promise<Database> {
    if (url !== undefined) return new Database(await prepare(url, { warn }), patienceMs, null);
    const { startEmbedded } = await import('./embedded/embedded.js');
    const embedded = await startEmbedded(dataDir);
    const prepared = await prepare(embedded.url, { stream: embedded.stream, warn });
    const database = new Database(prepared, EMBEDDED_PATIENCE_MS, embedded);
    await embedded.maintain(database.pool, warn);
    return database;
  }

  private constructor(
    /**
     * With the schema and the use of TLS settled, so that every connection is like the first. The
     * embedded database's leads nowhere: only the pool reaches it.
     */
    readonly url: string,
    patienceMs: number,
    readonly embedded: Embedded | null,
  ) {
    const { schema = 'public' } = readAddress(url).parameters;
    this.pool = new pg.Pool({
      Client: PooledClient,
      connectionString: url,
      stream: embedded?.stream,
      max: embedded ? 1 : POOL_SIZE,
      idleTimeoutMillis: 0,
      // A frozen server enforces no statement_timeout, so both limits are kept on this side.
      connectionTimeoutMillis: patienceMs,
      query_timeout: patienceMs,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg-pool awaits this hook
      onConnect: async (client) => {
        client.on('error', ignoreLostConnection);
        await setUpSession(client, {
          search_path: pg.escapeIdentifier(schema),
          // Leaves a batch that meets a locked row the time to try its other appends alone.
          lock_timeout: embedded ? '0' : String(Math.round(patienceMs * 0.45)),
        });
        // The embedded database has one session, whose prepared statements outlive a connection.
        if (embedded) await client.query('DEALLOCATE ALL');
        else await requireStandby(client, POOL_SIZE, patienceMs);
      },
    });
    this.pool.on('error', ignoreLostConnection);
    this.prisma = new PrismaClient({ adapter: new PrismaPg(this.pool, { schema }) });
  }

  async run<Row extends pg.QueryResultRow>(
    { name, text }: Statement,
    values: unknown[],
  ): Promise<Row[]> {
    return (await this.pool.query<Row>({ name, text, values })).rows;
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    await this.pool.end();
    await this.embedded?.stop();
  }
}

/** Some SQL. With a name, each connection prepares it once. */
export interface Statement {
  readonly name?: string;
  readonly text: string;
}

/** Without a listener the process would die. The pool drops the connection by itself. */
function ignoreLostConnection(): void {
  // Any query that was using it fails too, and is reported there.
}
