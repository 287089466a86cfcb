import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Embedded } from './embedded.js';
import { PrismaClient } from './generated/client.js';
import { migrate } from './migrate.js';

export interface DatabaseOptions {
  /** Without a URL, the embedded database in `dataDir` is used. */
  readonly url: string | undefined;
  readonly dataDir: string;
  /** How long to wait for a connection, and then for an answer. */
  readonly patienceMs: number;
}

const POOL_SIZE = 10;
/** The embedded database is never away, only busy, and it shares this process's one thread. */
const EMBEDDED_PATIENCE_MS = 60_000;

/** One pool, shared by Prisma for ordinary queries and by prepared SQL for the hot ones. */
export class Database {
  readonly pool: pg.Pool;
  readonly prisma: PrismaClient;

  /** Starts the embedded database if there is no other, and brings the schema up to date. */
  static async open({ url, dataDir, patienceMs }: DatabaseOptions): Promise<Database> {
    if (url !== undefined) {
      await migrate(url);
      return new Database(url, patienceMs, null);
    }
    const { startEmbedded } = await import('./embedded.js');
    const embedded = await startEmbedded(dataDir);
    await migrate(embedded.url);
    return new Database(embedded.url, EMBEDDED_PATIENCE_MS, embedded);
  }

  private constructor(
    readonly url: string,
    patienceMs: number,
    readonly embedded: Embedded | null,
  ) {
    this.pool = new pg.Pool({
      connectionString: url,
      max: embedded ? 1 : POOL_SIZE,
      idleTimeoutMillis: 0,
      // A frozen server enforces no statement_timeout, so both limits are kept on this side.
      connectionTimeoutMillis: patienceMs,
      query_timeout: patienceMs,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg-pool awaits this hook
      onConnect: async (client) => {
        client.on('error', ignoreLostConnection);
        // Prisma's adapter relabels any other offset as UTC without converting it.
        await client.query("SET TIME ZONE 'UTC'");
        // The planner cannot see how few rows a JSON value holds, and might compile an append anew each time.
        await client.query('SET jit = off');
        // Leaves a batch that meets a locked row the time to try its other appends alone.
        if (!embedded) await client.query(`SET lock_timeout = ${Math.round(patienceMs * 0.45)}`);
        // The embedded database has one session, whose prepared statements outlive a connection.
        if (embedded) await client.query('DEALLOCATE ALL');
      },
    });
    this.pool.on('error', ignoreLostConnection);
    this.prisma = new PrismaClient({ adapter: new PrismaPg(this.pool) });
  }

  /** Runs a statement that each connection prepares once. */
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

/** SQL under the name by which it is prepared. */
export interface Statement {
  readonly name: string;
  readonly text: string;
}

/** Without a listener the process would die. The pool drops the connection by itself. */
function ignoreLostConnection(): void {
  // Any query that was using it fails too, and is reported there.
}
