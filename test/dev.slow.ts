import { once } from 'node:events';
import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import WebSocket from 'ws';
import { FILES, RULES, startDev } from './support/dev.js';
import { folderOf } from './support/game-files.js';
import {
  anonymous,
  emptyDatabase,
  gemfall,
  GEMFALL,
  hosted,
  launch,
  scratchFolder,
  signUp,
  until,
} from './support/index.js';
import { PlainSocket } from './support/socket.mjs';

const LINE = { seats: 2, options: {}, seed: '1', moves: [], at: 0 };
const post = (url, route, body) =>
  fetch(`${url}/dev/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/** `fetch` would not send a Host of the caller's choosing. */
async function statusOf(url, headers) {
  const [answer] = await once(get(url, { headers, agent: false }), 'response');
  answer.destroy();
  return answer.statusCode;
}

const named = (dev, name) =>
  until(async () => (await anonymous(dev).get('/v1/games')).body.items?.[0].name === name);

describe('gemfall dev', () => {
  const [temporary, data] = [scratchFolder(), scratchFolder()];
  let dev;
  beforeAll(async () => {
    dev = await startDev(FILES, {
      TMPDIR: temporary,
      HOST: '0.0.0.0',
      GEMFALL_DATA_DIR: data,
      DATABASE_URL: 'not a URL',
      GEMFALL_CORS_ORIGINS: '*',
    });
  });

  it('shows a seat just what the API does, for the same seed and moves', async () => {
    const ann = await signUp(dev);
    const created = await ann.create({ game: 'climb', seed: 'same' });
    const match = await ann.move(created, { type: 'add', n: 2 }, '?wait=20');
    const moves = [
      { seat: 0, move: { type: 'add', n: 2 } },
      { seat: 1, move: { type: 'add', n: match.state.total - 2 } },
    ];
    const answer = await post(dev.url, 'replay', { ...LINE, seed: 'same', moves, at: 2 });
    const [sight] = (await answer.json()).position.sights;
    const { state, legalMoves, moveTexts, toMove, options } = match;
    expect(sight.match).toMatchObject({ state, legalMoves, moveTexts, toMove, options });
    const told = (log) =>
      log.filter(({ type }) => type === 'MoveMade').map(({ data, text }) => [data, text]);
    expect(told(sight.log)).toEqual(told(await ann.events(match)));
    expect(told(sight.log)[1]).toEqual([{ seat: 1, move: { type: 'add' } }, 'Up']);
  });

  it('serves only that game, by the rules of the last save, and keeps its matches', async () => {
    const ann = await signUp(dev);
    const match = await ann.create({ game: 'climb' });
    const socket = new PlainSocket(dev);
    await once(socket.ws, 'open');
    // As editors do that write a new file and put it in the old one's place.
    for (const name of ['Second', 'Third']) {
      dev.save('game.js~', RULES.replace("'Climb'", `'${name}'`).replace("'Up ' +", "'Rise ' +"));
      renameSync(join(dev.cwd, 'game.js~'), join(dev.cwd, 'game.js'));
      await named(dev, name);
    }
    await socket.closed;
    expect((await ann.read(match)).moveTexts).toEqual(['Rise 1', 'Rise 2', 'Rise 3']);
    expect((await ann.get('/v1/games')).body.items.map(({ id }) => id)).toEqual(['climb']);
  });

  it('finds a mend in a file that did not exist, and gets past a module that never loads', async () => {
    dev.save('game.js', `import './more/new.js';${RULES.replace("'Climb'", "'Mended'")}`);
    await until(() => /Cannot find "\.\/more\/new\.js" at game\.js:1/.test(dev.stderr));
    mkdirSync(join(dev.cwd, 'more'));
    dev.save('more/new.js', 'console.log("looping"); for (;;);');
    await dev.prints(/looping/);
    dev.save('more/new.js', '');
    await named(dev, 'Mended');
  });

  it('listens on 127.0.0.1 alone, whatever HOST says', async () => {
    const { hostname, port } = new URL(dev.url);
    expect(hostname).toBe('127.0.0.1');
    // Another address of the loopback interface, where a listener on 0.0.0.0 would answer.
    const [error] = await once(connect(Number(port), '127.0.0.2'), 'error');
    expect(error.code).toBe('ECONNREFUSED');
  });

  it.each([
    { host: 'rebound.example' },
    { host: 'localhost.example:3000' },
    { origin: 'https://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' },
    { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'iframe' },
    { 'x-forwarded-for': '192.0.2.1' },
  ])('refuses %j on every route', async (headers) => {
    for (const path of ['/', '/dev/status', '/v1/games']) {
      expect(await statusOf(dev.url + path, headers)).toBe(403);
      expect(await statusOf(dev.url + path, { origin: dev.url })).toBe(200);
    }
    const socket = new WebSocket(`${dev.url.replace('http', 'ws')}/v1/socket`, { headers });
    expect(String((await once(socket, 'error'))[0])).toContain('403');
  });

  it('says what is wrong with a request for a position', async () => {
    const answer = await post(dev.url, 'replay', { ...LINE, moves: [{ seat: 0 }] });
    expect([answer.status, await answer.json()]).toEqual([
      422,
      { lines: ['/moves/0/move is required'] },
    ]);
    const { stop } = await (await post(dev.url, 'replay', { ...LINE, seats: 5 })).json();
    expect(stop.lines).toEqual([
      'The set-up does not fit the rules.',
      'seats: the game has 2 to 3 seats',
      expect.stringContaining('Start again'),
    ]);
  });

  it('has none of its page or routes in serve', async () => {
    const server = await hosted(await emptyDatabase());
    const script = /\/dev\/assets\/[\w-]+\.js/.exec(await (await fetch(dev.url)).text())[0];
    for (const path of ['/dev/status', '/dev/index.html', script, script.replace('/dev', '')])
      expect((await fetch(server.url + path)).status).toBe(404);
    expect((await post(server.url, 'replay', LINE)).status).toBe(404);
  });

  it('refuses a missing file and a port that is taken', async () => {
    const missing = await gemfall(['dev', 'none.ts']);
    expect([missing.code, missing.stderr]).toEqual([
      2,
      'The game none.ts does not exist. Check the path.\n',
    ]);
    const taken = await gemfall(['dev', 'game.js'], {
      cwd: dev.cwd,
      env: { PORT: new URL(dev.url).port },
    });
    expect([taken.code, taken.stderr]).toEqual([
      2,
      expect.stringMatching(/EADDRINUSE.*Set another PORT/),
    ]);
  });

  it('leaves nothing behind, and never touches the data folder', async () => {
    expect(readdirSync(temporary)).toHaveLength(1);
    // Its output ends only when its own processes have too.
    expect((await dev.kill('SIGINT')).code).toBe(0);
    expect([readdirSync(temporary), readdirSync(data)]).toEqual([[], []]);
  });
});

it('starts on a game that does not load, and says why', async () => {
  const dev = await startDev({ ...FILES, 'parts/steps.js': 'export const STEPS = [' });
  const { status, body } = await anonymous(dev).get('/v1/games');
  expect([status, body.detail]).toEqual([503, expect.stringContaining('parts/steps.js:1')]);
  dev.save('parts/steps.js', FILES['parts/steps.js']);
  await until(async () => (await post(dev.url, 'replay', LINE)).ok);
  await dev.kill('SIGTERM');
});

it('ends with the shell that npm started it in, even while the game hangs as it loads', async () => {
  const cwd = folderOf({ 'game.js': 'console.log("looping"); for (;;);' });
  const env = { PORT: '0', npm_lifecycle_script: 'gemfall dev game.js' };
  const shell = launch('sh', ['-c', `"$0" "$1" dev game.js; true`, process.execPath, GEMFALL], {
    cwd,
    env,
  });
  await shell.prints(/looping/);
  // Its output ends only when the command has too.
  expect((await shell.kill('SIGTERM')).stdout).not.toContain('is serving');
});

it('tells a failure once, whatever else is written in the project', async () => {
  const dev = await startDev({
    ...FILES,
    'game.js': 'console.log("loading"); throw new Error("No.");',
  });
  dev.save('dev.log', 'Output');
  await dev.prints(/loading[^]*loading/);
  dev.save('game.js', RULES);
  await until(() => dev.stderr.includes('Climb passes'));
  expect(dev.stderr.match(/does not load/g)).toHaveLength(1);
  await dev.kill('SIGTERM');
});
