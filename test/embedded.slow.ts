import { cpSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gemfall, run, scratchFile, scratchFolder, serve, signUp } from './support/index.js';

// A first start is slow, so these tests take one data folder through its life, in order.
const top = realpathSync(scratchFolder());
const folder = join(top, 'new', 'data');
const settings = { GEMFALL_DATA_DIR: folder };
const SPY = `--import=${pathToFileURL(resolve('test/support/flush-spy.mjs'))}`;

/** Settings under which a process notes its flushes, and a way to take those noted so far. */
function spied(GEMFALL_DATA_DIR = folder) {
  const FLUSH_LOG = scratchFile('flushes', '');
  const take = () => {
    const paths = readFileSync(FLUSH_LOG, 'utf8').split('\n');
    writeFileSync(FLUSH_LOG, '');
    return paths;
  };
  return { env: { GEMFALL_DATA_DIR, FLUSH_LOG, NODE_OPTIONS: SPY }, take };
}

/** Some of what only the first start writes, and no checkpoint would flush. */
const FIRST_FILES = /^(PG_VERSION|postgresql\.conf|global|base(.1(.\d+)?)?|pg_wal)$/;
function firstFiles(database) {
  const names = readdirSync(database, { recursive: true }).filter((one) => FIRST_FILES.test(one));
  expect(names.length).toBeGreaterThan(100);
  return ['.', ...names];
}
const missing = (paths, flushed) => paths.filter((path) => !flushed.includes(path));

const flushes = spied();
let first, player;
beforeAll(async () => {
  first = await serve(flushes.env);
  player = await signUp(first);
});

it('flushes the first start’s files, then gives them their name, then flushes that', () => {
  const [database, aside] = [join(folder, 'database'), join(folder, 'database.new')];
  const flushed = flushes.take();
  const renamed = flushed.indexOf(`renamed ${aside}`);
  expect(renamed).toBeGreaterThan(0);
  const files = firstFiles(database).map((name) => join(aside, name));
  expect(missing(files, flushed.slice(0, renamed))).toEqual([]);
  expect(missing([folder, dirname(folder), top], flushed.slice(renamed))).toEqual([]);
});

it('flushes the write-ahead log before it answers each move', async () => {
  const guest = await signUp(first);
  let match = await guest.act(await player.create({ opponent: { type: 'open' } }), 'join');
  for (let move = 0; move < 10; move++) {
    const mover = [player, guest][match.toMove[0]];
    const { legalMoves } = await mover.read(match);
    const card = legalMoves.find(({ type }) => type !== 'pass');
    flushes.take();
    match = await mover.move(match, card);
    expect(flushes.take()).toContainEqual(expect.stringMatching(/pg_wal.[0-9A-F]{24}$/));
  }
});

it('flushes the token of a player that the console makes, even after half a line', async () => {
  const { env, take } = spied(join(top, 'console'));
  const tokens = join(env.GEMFALL_DATA_DIR, 'tokens');
  cpSync(scratchFile('tokens', 'http://cut'), tokens);
  await gemfall(['play', '--server', first.url, '--name', 'Ann'], { env });
  expect(readFileSync(tokens, 'utf8')).toMatch(/^http:..cut\n\S+ "Ann" \S+\n$/);
  expect(missing([tokens, dirname(tokens), top], take())).toEqual([]);
});

it('plays a match through a kill -9, with the folder to itself', async () => {
  const second = await gemfall(['serve'], { env: { ...settings, PORT: '0' } });
  expect(second.code).toBe(2);
  expect(second.stderr).toMatch(/^Another Gemfall process is using the data folder .*\n$/);

  const match = await player.create({ options: { starter: 0 } });
  const moved = await player.move(match, match.legalMoves[0]);
  await first.kill('SIGKILL');

  const restarted = await serve(settings);
  const ended = await player.at(restarted).playOut(match);
  expect(ended.result.reason).toBe('played');
  expect((await player.at(restarted).events(match))[moved.version - 1].hash).toBe(moved.hash);

  // With no server named, the console finds this one, and starts its own once this one has stopped.
  const resume = () =>
    gemfall(['play', '--resume', match.id], { env: { ...settings, GEMFALL_TOKEN: player.token } });
  expect((await resume()).stdout).toMatch(/the match|a draw/);
  expect((await restarted.kill('SIGTERM')).code).toBe(0);
  expect(await resume()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/the match|a draw/),
    stderr: '',
  });
});

it('flushes a folder that others wrote, and stops rather than answer what it cannot flush', async () => {
  const { env, take } = spied(join(top, 'restored'));
  cpSync(folder, env.GEMFALL_DATA_DIR, { recursive: true, preserveTimestamps: true });
  const server = await serve(env);
  const database = join(env.GEMFALL_DATA_DIR, 'database');
  const files = firstFiles(database).map((name) => join(database, name));
  expect(missing([...files, env.GEMFALL_DATA_DIR, top], take())).toEqual([]);

  writeFileSync(`${env.FLUSH_LOG}.broken`, '');
  await expect(player.at(server).create()).rejects.toThrow();
  expect(await server.exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/has stopped: could not fsync.*start Gemfall again/),
  });
});

it('gives back the room of dead rows and old log, running and after a kill -9', async () => {
  const churn = (...args) =>
    run(process.execPath, ['test/support/embedded-churn.mjs', folder, ...args]);
  expect(await churn('crash')).toMatchObject({ code: null, stderr: '' });
  const log = readdirSync(join(folder, 'database', 'pg_wal'));
  expect(log.filter((name) => name.startsWith('0')).length).toBeGreaterThan(3);

  const { stdout, stderr, code } = await churn();
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const left = JSON.parse(stdout);
  expect(left).toMatchObject({ atStart: { pages: 0 }, rows: 0, analysed: true, listening: 0 });
  expect(Math.max(left.atStart.logFiles, left.logFiles)).toBeLessThanOrEqual(3);
});
