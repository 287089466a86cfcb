import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  anonymous,
  describeOnPostgres,
  emptyDatabase,
  launch,
  openStream,
  pair,
  scratchFolder,
  serve,
  signUp,
  systemProgram,
  until,
} from './support/index.js';
import { freePort } from './support/postgres.mjs';
import { socketOf } from './support/socket.mjs';

const NGINX = systemProgram('nginx');
const ROCK = { type: 'throw', shape: 'rock' };

/** The deployment page's two blocks, with nothing changed but the addresses. */
function documented(servers, host) {
  const page = readFileSync('docs/deployment.md', 'utf8');
  const [site, prefixed] = [...page.matchAll(/^```nginx\n(.*?)^```/gms)].map(([, block]) => block);
  return site
    .replace(/127\.0\.0\.1:300([01]);/g, (_, index) => `${new URL(servers[index].url).host};`)
    .replace('listen 8080', `listen ${host}`)
    .replace(/}\n$/, () => `${prefixed}}`);
}

/** One process, which keeps all of its files in a folder of its own. */
async function startNginx(servers) {
  const [folder, host] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      ${documented(servers, host)}
    }`,
  );
  const nginx = launch(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const proxy = { url: `http://${host}` };
  await until(() => {
    if (nginx.code !== undefined) throw new Error(nginx.stderr);
    return anonymous(proxy)
      .get('/health/ready')
      .catch(() => false);
  });
  return proxy;
}

(NGINX ? describeOnPostgres : describe.skip)("the deployment page's nginx", () => {
  let servers, proxy;
  beforeAll(async () => {
    const settings = { ...(await emptyDatabase()), GEMFALL_TRUST_PROXY: '127.0.0.1/32' };
    servers = await Promise.all([serve(settings), serve(settings)]);
    proxy = await startNginx(servers);
  });

  it.each(['', '/gemfall'])('carries a live socket and stream under "%s/"', async (prefix) => {
    const site = { url: proxy.url + prefix };
    const [ann, bob] = [await signUp(site), await signUp(site)];
    const match = await pair(ann, bob, { game: 'rpsls' });
    const [socket, stream] = [
      await socketOf(ann, { origin: proxy.url }),
      await openStream(bob, match),
    ];
    await socket.ask({ type: 'watch', matchId: match.id });
    const { version } = await socket.ask({ type: 'move', matchId: match.id, move: ROCK });
    await stream.reaches(version);
    await socket.reaches(await bob.move(match, ROCK));
    expect(socket.events(match)).toEqual(await ann.events(match));
    const { headers } = await ann.post('/v1/matches', { game: 'rpsls' });
    expect(headers.get('location')).toMatch(new RegExp(`^${prefix}/v1/matches/`));
  });

  it('takes the sockets of a server that stops to the other', async () => {
    const [ann, bob] = [await signUp(proxy), await signUp(proxy)];
    const match = await pair(ann, bob, { game: 'rpsls' });
    // nginx takes the servers in turn, so each gets one.
    const sockets = [await socketOf(ann), await socketOf(ann)];
    await servers[0].kill('SIGTERM');
    expect(await Promise.race(sockets.map(({ closed }) => closed))).toBe('1001 stopping');
    const thrown = await bob.move(match, ROCK);
    for (const socket of [await socketOf(ann), await socketOf(ann)]) {
      await socket.ask({ type: 'watch', matchId: match.id, after: match.version });
      await socket.reaches(thrown);
      expect(socket.events(match)).toEqual((await ann.events(match)).slice(match.version));
    }
  });
});
