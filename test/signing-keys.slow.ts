import {
  anonymous,
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  operator,
  pair,
  scratchFolder,
  serve,
  signUp,
  sql,
  verdict,
} from './support/index.js';
import { claimsOf, keysOf, kidOf, kidsOf, ownKey, receiptOf } from './support/receipts.js';

const rotate = (env, ...flags) => gemfall(['rotate-key', ...flags], { env });
const failedStart = (env) => gemfall(['serve'], { env: { PORT: '0', ...env } });
const rowsOf = (env) => sql(env.DATABASE_URL, 'SELECT * FROM signing_keys ORDER BY created_at');
const secretsIn = async (env) => (await rowsOf(env)).flatMap((row) => row.private_key ?? []);

async function playing(server) {
  const player = await signUp(server);
  const match = await pair(player, await signUp(server), { game: 'rpsls' });
  return { player, match, receiptAt: (other) => receiptOf(player.at(other), match) };
}

it('keeps, rotates and revokes keys in the embedded database', async () => {
  const env = { GEMFALL_DATA_DIR: scratchFolder() };
  expect(await rotate(env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds no database'),
  });
  const { pem } = ownKey();
  const first = await serve({ ...env, GEMFALL_SIGNING_KEY: pem });
  const { match, receiptAt } = await playing(first);
  const own = kidOf(await receiptAt(first));
  await first.kill('SIGTERM');

  const second = await serve(env);
  const old = await receiptAt(second);
  await second.kill('SIGTERM');
  expect(await rotate(env, '--revoke', own)).toMatchObject({ code: 0 });
  expect(await failedStart({ ...env, GEMFALL_SIGNING_KEY: pem })).toMatchObject({
    code: 2,
    stderr: 'GEMFALL_SIGNING_KEY is a key that was revoked. Supply a new one.\n',
  });

  const third = await serve(env);
  expect(await kidsOf(third)).toEqual([kidOf(await receiptAt(third)), kidOf(old)]);
  expect(claimsOf(old, await keysOf(third)).hash).toBe(match.hash);
}, 180_000);

describeOnPostgres('two servers that start at once', () => {
  let env, servers, player, match, receiptAt;
  beforeAll(async () => {
    env = { ...(await emptyDatabase()), GEMFALL_LOG_LEVEL: 'debug' };
    servers = await Promise.all([serve(env), serve(env)]);
    ({ player, match, receiptAt } = await playing(servers[0]));
  });
  const signers = async () => (await Promise.all(servers.map(receiptAt))).map(kidOf);

  it('share one key, however many requests race to make it', async () => {
    const [kid, ...others] = await kidsOf(servers[1]);
    expect([others, await signers()]).toEqual([[], [kid, kid]]);

    await sql(env.DATABASE_URL, 'DELETE FROM signing_keys');
    const raced = await Promise.all(Array.from({ length: 10 }, signers));
    expect([...new Set(raced.flat())]).toEqual(await kidsOf(servers[0]));
    expect(await rowsOf(env)).toHaveLength(1);
  });

  it('both take up a rotation, which wipes the old key and keeps its receipts good', async () => {
    const [old, [wiped]] = [await receiptAt(servers[0]), await secretsIn(env)];
    const { code, stdout } = await rotate(env);
    const [kid, retired] = await kidsOf(servers[1]);

    expect([code, retired]).toEqual([0, kidOf(old)]);
    expect(stdout).toBe(
      `Retired ${retired}. Its receipts still hold.\nReceipts are now signed by ${kid}.\n`,
    );
    expect(await signers()).toEqual([kid, kid]);
    expect(claimsOf(old, await keysOf(servers[1])).hash).toBe(match.hash);
    expect(await secretsIn(env)).toEqual([expect.not.stringContaining(wiped)]);
  });

  it('both drop a revoked key, and sign the match again with another', async () => {
    const before = await kidsOf(servers[0]);
    expect(await rotate(env, '--revoke', '-unknown')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^No key has that id/),
    });
    expect(await kidsOf(servers[0])).toEqual(before);

    expect(await rotate(env, '--revoke', before[0])).toMatchObject({ code: 0 });
    const [kid, ...rest] = await kidsOf(servers[1]);
    expect([rest, await signers()]).toEqual([before.slice(1), [kid, kid]]);
    expect(before).not.toContain(kid);
  });

  it('play on without the keys, and put the private one in no answer or log', async () => {
    const [secret] = await secretsIn(env);
    const paths = [
      '/.well-known/jwks.json',
      `/v1/matches/${match.id}/receipt`,
      `/v1/matches/${match.id}/export?signed=true`,
      '/metrics',
    ];
    const readAll = () => Promise.all(paths.map((path) => operator(servers[0]).get(path)));

    await sql(env.DATABASE_URL, 'ALTER TABLE signing_keys RENAME TO away');
    await player.move(match, { type: 'throw', shape: 'rock' });
    await player.act(match, 'resign');
    const failed = await readAll();
    await sql(env.DATABASE_URL, 'ALTER TABLE away RENAME TO signing_keys');
    const answered = await readAll();
    expect(failed.map(({ status }) => status >= 500)).toEqual([true, true, true, false]);
    expect(answered.map(({ status }) => status)).toEqual([200, 200, 200, 200]);

    // PostgreSQL quotes a row that it refuses, and here that row holds a new private key.
    await sql(
      env.DATABASE_URL,
      'DELETE FROM signing_keys; ALTER TABLE signing_keys ADD CHECK (false)',
    );
    const refused = await readAll();
    await Promise.all(servers.map((server) => server.kill('SIGTERM')));
    const said = JSON.stringify([
      failed,
      answered,
      refused,
      servers.map(({ stdout, stderr }) => stdout + stderr),
    ]);
    expect(said).toContain('violates check constraint');
    expect(said).not.toContain('Failing row');
    expect(said).not.toContain(secret);
  });
});

describeOnPostgres('a key from the setting', () => {
  const [first, second] = [ownKey(), ownKey()];
  let env, before, server, player, match, receiptAt;
  const serveWith = (key) =>
    serve({ ...env, GEMFALL_SIGNING_KEY: key, GEMFALL_LOG_LEVEL: 'debug' });

  it('takes the place of the stored one, and only its public part is stored', async () => {
    env = await emptyDatabase();
    before = await serve(env);
    ({ player, match, receiptAt } = await playing(before));
    const old = await receiptAt(before);
    server = await serveWith(first.pem);

    const keys = await keysOf(before);
    expect(keys.keys[0]).toMatchObject({ x: first.jwk.x, kid: kidOf(await receiptAt(server)) });
    for (const receipt of [old, await receiptAt(server)])
      expect(claimsOf(receipt, keys).hash).toBe(match.hash);
    expect(await secretsIn(env)).toEqual([]);
    expect(await rotate(env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('GEMFALL_SIGNING_KEY, change that'),
    });
  });

  it('is listed again if a restore has lost it', async () => {
    await sql(env.DATABASE_URL, 'DELETE FROM signing_keys');
    expect(claimsOf(await receiptAt(server), await keysOf(before)).hash).toBe(match.hash);
  });

  it('can be changed one server at a time, while every receipt holds', async () => {
    const servers = [before, server, await serveWith(JSON.stringify(second.jwk))];
    const receipts = await Promise.all(servers.map(receiptAt));
    expect(new Set(receipts.map(kidOf)).size).toBe(3);
    for (const receipt of receipts)
      expect(claimsOf(receipt, await keysOf(server)).hash).toBe(match.hash);
  });

  it('signs nothing once it is revoked, while play goes on, and is never logged', async () => {
    const kid = kidOf(await receiptAt(server));
    expect(await rotate(env, '--revoke', kid)).toMatchObject({ code: 0 });
    expect(verdict(await player.at(server).get(`/v1/matches/${match.id}/receipt`))).toBe(
      '503 unavailable',
    );
    await player.at(server).act(match, 'resign');
    expect((await anonymous(server).get('/.well-known/jwks.json')).text).not.toContain(kid);

    const { stdout, stderr } = await server.kill('SIGTERM');
    expect(stderr).toContain('/receipt');
    for (const secret of [first.jwk.d, first.pem.split('\n')[1]])
      expect(stdout + stderr).not.toContain(secret);
  });

  it('stops the start if it is damaged, and is not repeated', async () => {
    const { code, stdout, stderr } = await failedStart({
      ...env,
      GEMFALL_SIGNING_KEY: `{"d":${first.jwk.d}}`,
    });
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(
      /^GEMFALL_SIGNING_KEY must be an Ed25519 .* cannot be read as either\.\n$/,
    );
    expect(stderr).not.toContain(first.jwk.d.slice(0, 6));
  });
});
