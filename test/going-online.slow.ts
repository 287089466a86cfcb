// The project's server behind its Caddyfile, as docs/going-online.md sets them up. Only addresses
// differ, and the certificate comes from Caddy's own authority. install.slow.ts builds the image.
import { cpSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { textOf } from './support/docs.js';
import {
  describeOnPostgres,
  emptyDatabase,
  launch,
  pair,
  run,
  scratchFolder,
  signUp,
  systemProgram,
  until,
} from './support/index.js';
import { freePort } from './support/postgres.mjs';
import { blocksOf, linkPackages, startImage } from './support/project.js';
import { socketOf } from './support/socket.mjs';

const CADDY = systemProgram('caddy');
const RATE_LIMIT = 10;

(CADDY && systemProgram('curl') ? describeOnPostgres : describe.skip)('a site online', () => {
  let cwd, secrets, server, url, httpPort, authority;
  const curlArgs = (path, flags) => [
    '-sSiN',
    '--noproxy',
    '*',
    '--cacert',
    authority,
    ...flags,
    url + path,
  ];
  const curl = async (path, ...flags) => (await run('curl', curlArgs(path, flags))).stdout;
  const as = (token) => ['-H', `Authorization: Bearer ${token}`];

  beforeAll(async () => {
    cwd = scratchFolder();
    cpSync('template', cwd, { recursive: true });
    linkPackages(cwd);
    await run('bash', ['-ec', blocksOf('docs/going-online.md', 'bash').join('')], { cwd });
    secrets = parseEnv(textOf(join(cwd, '.env')));
    const [, trusted] = /GEMFALL_TRUST_PROXY: (.*)/.exec(textOf('template/compose.yaml'));
    server = await startImage(cwd, {
      ...secrets,
      ...(await emptyDatabase()),
      GEMFALL_TRUST_PROXY: `${trusted},127.0.0.1/32`,
      GEMFALL_RATE_LIMIT: String(RATE_LIMIT),
    });

    const [home, httpsPort] = [scratchFolder(), await freePort()];
    httpPort = await freePort();
    const options = [
      ...['admin off', 'local_certs', 'skip_install_trust', 'default_bind 127.0.0.1'],
      ...[`http_port ${httpPort}`, `https_port ${httpsPort}`],
    ];
    const site = textOf('template/Caddyfile').replace('server:3000', new URL(server.url).host);
    writeFileSync(join(home, 'Caddyfile'), `{\n${options.join('\n')}\n}\n${site}`);
    const env = { DOMAIN: 'localhost', XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
    const caddy = launch(CADDY, ['run'], { cwd: home, env });
    url = `https://localhost:${httpsPort}`;
    authority = join(home, 'caddy/pki/authorities/local/root.crt');
    await until(async () => {
      if (caddy.code !== undefined) throw new Error(caddy.stderr);
      return existsSync(authority) && curl('/health/ready');
    });
  });

  it('has a private .env with all that compose.yaml asks for, and a token that works', async () => {
    const asked = textOf('template/compose.yaml').match(/(?<=\$\{)\w+/g);
    expect(Object.keys(secrets)).toEqual(expect.arrayContaining(asked));
    expect(statSync(join(cwd, '.env')).mode & 0o777).toBe(0o600);
    expect(await curl('/metrics', ...as(secrets.GEMFALL_OPERATOR_TOKEN))).toMatch(/^HTTP\/2 200/);
  });

  it('serves its pages over TLS, and sends plain HTTP there', async () => {
    expect(await curl('/')).toMatch(/strict-transport-security: max-age[^]*<title>My game</);
    const plain = await run('curl', ['-si', '--noproxy', '*', `http://localhost:${httpPort}/`]);
    expect(plain.stdout).toMatch(/^HTTP\/1.1 308[^]*Location: https:\/\/localhost/);
  });

  it("carries a page's socket and a stream, live", async () => {
    const [ann, bob] = [await signUp(server), await signUp(server)];
    const match = await pair(ann, bob, { game: 'my-game' });
    const stream = launch('curl', curlArgs(`/v1/matches/${match.id}/stream`, as(bob.token)));
    await stream.prints(/MatchStarted/);
    const socket = await socketOf(ann.at({ url }), { origin: url, ca: textOf(authority) });
    const move = { type: 'bid', card: 3 };
    const { version } = await socket.ask({ type: 'move', matchId: match.id, move });
    await stream.prints(new RegExp(`^id: ${version}$`, 'm'));
  });

  it('limits each visitor by their own address, whatever they claim', async () => {
    const from = (address, claim) =>
      curl('/v1/games', '-4', '--interface', address, '-H', `X-Forwarded-For: ${claim}`);
    for (let n = 0; n < RATE_LIMIT; n++) await from('127.0.0.2', `10.0.0.${n}`);
    expect(await from('127.0.0.2', '192.0.2.1')).toMatch(/^HTTP\/2 429/);
    expect(await from('127.0.0.3', '127.0.0.2')).toMatch(/^HTTP\/2 200/);
  });
});
