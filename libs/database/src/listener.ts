import pg from 'pg';

const PATIENCE_MS = 2000;

/** A connection of its own that listens on one channel. It misses whatever is sent while it is down. */
export class Listener {
  private client: pg.Client | undefined;

  constructor(
    private readonly url: string,
    private readonly channel: string,
    private readonly hear: (payload: string) => void,
  ) {}

  /** Call this now and then: it finds out whether the connection still works, or makes a new one. */
  async keepUp(): Promise<void> {
    try {
      const client = this.client ?? (await this.connect());
      // Listening twice changes nothing, so this serves as the heartbeat too.
      await client.query(`LISTEN ${pg.escapeIdentifier(this.channel)}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Sends on this connection, which lasts when the pool has lost its own and can make no others. */
  async notify(payload: string): Promise<void> {
    await this.keepUp();
    await this.client?.query('SELECT pg_notify($1, $2)', [this.channel, payload]);
  }

  /** Does not wait for a goodbye, which a frozen server would never send. */
  close(): void {
    this.client?.connection.stream.destroy();
    this.client = undefined;
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client({
      connectionString: this.url,
      application_name: 'gemfall-listener',
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
    });
    this.client = client;
    client.on('error', () => this.client === client && this.close());
    client.on('notification', ({ payload }) => this.hear(payload ?? ''));
    await client.connect();
    return client;
  }
}
