// Two servers on a PostgreSQL of their own, and the ways in which they break.
import { anonymous, serve, signUp, sql, until } from '../index.js';
import { freePort, startPostgres, startStandby } from '../postgres.mjs';

export class Cluster {
  servers = [];
  /** The status and the time of each answer that was asked for while the database was away. */
  probes = [];

  async start(settings) {
    this.postgres = await startPostgres({ fsync: true });
    // Gemfall has to raise this for itself, or no commit would wait for a standby.
    await configure(this.postgres, 'synchronous_commit', 'local');
    this.settings = { ...settings, DATABASE_URL: this.postgres.url };
    await Promise.all([this.startServer(0), this.startServer(1)]);
    this.prober = await signUp(this.servers[0]);
  }

  async stop() {
    await this.formerPrimary?.stop();
    await this.standby?.stop();
    await this.postgres.stop();
  }

  /** From when this returns, every commit waits for the standby. */
  async addStandby() {
    await this.formerPrimary?.stop();
    this.formerPrimary = undefined;
    this.standby = await startStandby(this.postgres);
    const hasOne = async (condition) =>
      (await sql(this.postgres.url, `SELECT FROM pg_stat_replication WHERE ${condition}`)).length;
    await until(() => hasOne("state = 'streaming'"));
    await configure(this.postgres, 'synchronous_standby_names', '*');
    await until(() => hasOne("sync_state = 'sync'"));
    await sql(
      this.postgres.url,
      'SET synchronous_commit = on; CREATE TABLE seen (); DROP TABLE seen',
    );
  }

  /**
   * Kills the primary while it holds commits that the standby lacks, and puts the standby at its
   * address, where it is read-only until it is promoted.
   */
  async losePrimary() {
    const { postgres: primary, standby } = this;
    const [{ pid: receiver }] = await sql(standby.url, 'SELECT pid FROM pg_stat_wal_receiver');
    process.kill(receiver, 'SIGSTOP');
    const behind = 'SELECT FROM pg_stat_replication WHERE flush_lsn < pg_current_wal_flush_lsn()';
    await until(async () => (await sql(primary.url, behind)).length);
    await primary.vanish();
    // What was sent, and is still in the network, goes with it.
    process.kill(receiver, 'SIGKILL');
    await standby.crash();
    Object.assign(this, { postgres: standby, standby: undefined, formerPrimary: primary });
    await this.probe();
    await standby.start(new URL(primary.url).port);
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

async function configure({ url }, name, value) {
  await sql(url, `ALTER SYSTEM SET ${name} = '${value}'`);
  await sql(url, 'SELECT pg_reload_conf()');
}

/**
 * Each breaks something, and mends it. `below` draws a number under a bound. `startClocks` begins
 * matches with short clocks, and gives the time when all have run out, and a way to play them.
 */
export const FAULT_KINDS = {
  async 'kill a server'(cluster, below) {
    const index = below(2);
    await cluster.servers[index].kill('SIGKILL');
    await cluster.startServer(index);
  },
  async 'crash PostgreSQL'(cluster) {
    await cluster.postgres.crash();
    await cluster.probe().finally(() => cluster.postgres.start());
  },
  async 'freeze PostgreSQL'(cluster) {
    await cluster.postgres.freeze();
    await cluster.probe().finally(cluster.postgres.thaw);
  },
  async 'fail over to a synchronous standby'(cluster, _, startClocks) {
    await cluster.addStandby();
    const { deadline, playOut } = await startClocks();
    await cluster.losePrimary();
    await until(() => Date.now() > deadline);
    await cluster.postgres.promote();
    await playOut();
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
