import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase, run, scratchFolder, serve, sql, until } from './support/index.js';
import { open, opened, refused } from './support/opening.js';
import { startPostgres } from './support/postgres.mjs';

const PASSWORD = 'se#c/r?e@t%41';

/** A self-signed certificate for `localhost`, which is its own authority. */
async function certificate() {
  const cwd = scratchFolder();
  const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out crt
    -subj /CN=localhost -addext subjectAltName=DNS:localhost`.split(/\s+/);
  expect(await run('openssl', args, { cwd })).toMatchObject({ code: 0 });
  return { crt: join(cwd, 'crt'), key: join(cwd, 'key') };
}

(process.env.TEST_SOURCE === 'programs' ? describe : describe.skip)(
  'getting into the database',
  () => {
    let secure, roots;
    beforeAll(async () => {
      const [own, other] = [await certificate(), await certificate()];
      roots = { OWN: own.crt, OTHER: other.crt };
      secure = await startPostgres({
        files: {
          'server.crt': readFileSync(own.crt),
          'server.key': readFileSync(own.key),
          'postgresql.auto.conf': 'ssl = on',
          'pg_hba.conf': `host all postgres 127.0.0.1/32 trust
          hostssl all tls 127.0.0.1/32 trust
          hostnossl all clear 127.0.0.1/32 trust
          hostssl all mixed 127.0.0.1/32 scram-sha-256
          hostnossl all mixed 127.0.0.1/32 trust
          hostnossl all plain 127.0.0.1/32 scram-sha-256
          host all scram 127.0.0.1/32 scram-sha-256
          host all simple 127.0.0.1/32 password`,
        },
      });
      for (const role of ['tls', 'clear', 'mixed', 'plain', 'scram', 'simple'])
        await sql(secure.url, `CREATE ROLE ${role} SUPERUSER LOGIN PASSWORD '${PASSWORD}'`);
    });
    afterAll(() => secure?.stop());

    const as = (user, query = '', host = '127.0.0.1') =>
      `postgres://${user}@${host}:${new URL(secure.url).port}/postgres?` +
      query.replace(/OWN|OTHER/, (name) => roots[name]);

    it.each([
      ['tls', ''],
      ['tls', 'sslmode=require'],
      ['clear', ''],
      ['mixed:wrong', ''],
      ['tls', 'sslmode=verify-ca&sslrootcert=OWN'],
      ['tls', 'sslmode=verify-full&sslrootcert=OWN', 'localhost'],
      [`scram:${encodeURIComponent(PASSWORD)}`, ''],
    ])('works as %s with "%s"', async (...address) => {
      expect(await open(as(...address))).toMatchObject(opened);
    });

    it.each([
      ['tls', 'sslmode=disable', /no encryption.*sslmode=require/],
      ['tls', 'sslmode=verify-full', /self-signed.*sslrootcert=FILE/],
      ['tls', 'sslmode=verify-ca', /self-signed.*sslrootcert=FILE/],
      ['tls', 'sslmode=require&sslrootcert=OTHER', /self-signed.*sslrootcert=FILE/],
      ['tls', 'sslmode=verify-full&sslrootcert=OWN', /a host that the certificate names/],
      ['tls', 'sslmode=verify-ca&sslrootcert=OWN.gone', /no such file.*sslrootcert/],
      ['tls', 'sslmode=required', /sslmode must be/],
      ['scram', '', /asks for a password.*PGPASSWORD/],
      ['simple', '', /asks for a password.*PGPASSWORD/],
      ['scram:wrong', '', /password authentication failed/],
      ['plain:wrong', '', /password authentication failed/],
      [`scram:${PASSWORD}`, '', /^(?!.*se#c).*write # as %23/],
    ])('is refused as %s with "%s", and says what to do', async (user, query, pattern) => {
      expect(await open(as(user, query))).toMatchObject(refused(pattern));
    });

    it('ends without waiting for PostgreSQL to give up on the password', async () => {
      await sql(secure.url, "ALTER SYSTEM SET authentication_timeout = '10min'");
      await sql(secure.url, 'SELECT pg_reload_conf()');
      expect(await open(as('scram'))).toMatchObject({ code: 2 });
    });

    it('takes any password from PGPASSWORD, as docker-compose.yml gives it', async () => {
      const compose = readFileSync('docker-compose.yml', 'utf8');
      expect(compose).toMatch(/DATABASE_URL: [^$]+\n.*PGPASSWORD: \$\{POSTGRES_PASSWORD/);
      expect(await open(as('scram'), { PGPASSWORD: PASSWORD })).toMatchObject(opened);
    });

    it('goes without TLS where there is none, unless it is required', async () => {
      const { DATABASE_URL: plain } = await emptyDatabase();
      expect(await open(plain)).toMatchObject(opened);
      expect(await open(plain, { PGSSLMODE: 'require' })).toMatchObject(
        refused(/does not support SSL.*sslmode=prefer/),
      );
    });

    it('prefers TLS for every connection of a server, with no sslmode', async () => {
      const server = await serve({ DATABASE_URL: as('postgres') });
      const connections = () =>
        sql(
          secure.url,
          `SELECT ssl, application_name AS name FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
         WHERE pid <> pg_backend_pid() AND usename = 'postgres' AND state IS NOT NULL
           AND query !~ 'pg_stat_ssl'`,
        );
      await until(async () =>
        (await connections()).some(({ name }) => name === 'gemfall-listener'),
      );
      expect((await connections()).filter(({ ssl }) => !ssl)).toEqual([]);
      await server.kill();
    });

    it('goes without TLS if the handshake fails, unless it is required', async () => {
      await sql(secure.url, "ALTER SYSTEM SET ssl_min_protocol_version = 'TLSv1.3'");
      await sql(secure.url, 'SELECT pg_reload_conf()');
      await until(
        async () =>
          (await sql(secure.url, 'SHOW ssl_min_protocol_version'))[0].ssl_min_protocol_version ===
          'TLSv1.3',
      );
      const older = { NODE_OPTIONS: '--tls-max-v1.2' };
      expect(await open(as('postgres'), older)).toMatchObject(opened);
      expect(await open(as('postgres', 'sslmode=require'), older)).toMatchObject(refused(/SSL/));
    });
  },
);
