// Two servers on a PostgreSQL of their own, and the ways in which they break.
import { anonymous, serve, signUp, sql, until } from '../index.js';
import { freePort, startPostgres } from '../postgres.mjs';

export class Cluster {
  servers = [];
  /** The status and the time of each answer that was asked for while the database was away. */
  probes = [];

  async start(settings) {
    this.postgres = await startPostgres({ fsync: true });
    this.settings = { ...settings, DATABASE_URL: this.postgres.url };
    await Promise.all([this.startServer(0), this.startServer(1)]);
    this.prober = await signUp(this.servers[0]);
  }

  async startServer(index) {
    const earlier = this.servers[index];
    const PORT = earlier ? new URL(earlier.url).port : `${await freePort()}`;
    this.servers[index] = await serve({ ...this.settings, PORT });
  }

  /** Asks each server for a read, a command and its health while the database is away. */
  async probe() {
    const requests = this.servers.flatMap((server) => [
      () => this.prober.at(server).get('/v1/matches'),
      () => this.prober.at(server).post('/v1/matches/00000000-0000-4000-8000-000000000000/resign'),
      () => anonymous(server).get('/health/ready'),
    ]);
    const sent = performance.now();
    const timed = async (request) => ({
      status: (await request()).status,
      ms: performance.now() - sent,
    });
    this.probes.push(...(await Promise.all(requests.map(timed))));
  }
}

/** Each breaks something, and mends it. `below` draws a number under a bound. */
export const FAULT_KINDS = {
  async 'kill a server'(cluster, below) {
    const index = below(2);
    await cluster.servers[index].kill('SIGKILL');
    await cluster.startServer(index);
  },
  async 'crash PostgreSQL'(cluster) {
    await cluster.postgres.crash();
    await cluster.probe().finally(cluster.postgres.start);
  },
  async 'freeze PostgreSQL'(cluster) {
    await cluster.postgres.freeze();
    await cluster.probe().finally(cluster.postgres.thaw);
  },
  async 'cut the notification connections'({ postgres }) {
    const listeners = "FROM pg_stat_activity WHERE application_name = 'gemfall-listener'";
    await until(async () => (await sql(postgres.url, `SELECT ${listeners}`)).length === 2);
    await sql(postgres.url, `SELECT pg_terminate_backend(pid) ${listeners}`);
  },
  async 'restart the servers one by one'(cluster) {
    for (const index of [0, 1]) {
      expect((await cluster.servers[index].kill('SIGTERM')).code).toBe(0);
      await cluster.startServer(index);
    }
  },
};
