import { readFileSync } from 'node:fs';
import {
  anonymous,
  emptyDatabase,
  gemfall,
  hosted,
  pair,
  scratchFile,
  signUp,
  verdict,
} from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';

const GOLDEN = 'test/golden/format-1/gwent.json';
const text = readFileSync(GOLDEN, 'utf8');

let server, host, guest;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  [host, guest] = [await signUp(server, 'Host'), await signUp(server, 'Guest')];
});

it.each(['gwent', 'rpsls'])(
  'replays each state of %s as it was seen live, and shows every version',
  async (game) => {
    const seats = [host, guest];
    const match = await pair(host, guest, { game });
    const seen = [];
    for (let over = false; !over;) {
      // What a match does to ratings is known a moment after its end.
      if ((await host.read(match)).status === 'finished')
        await host.get(`/v1/matches/${match.id}/ratings?wait=20`);
      const views = await Promise.all(seats.map((seat) => seat.read(match)));
      seen.push(...views);
      const next = views.find(({ legalMoves }) => legalMoves.length > 0);
      if (next)
        await seats[next.you].move(match, next.legalMoves[seen.length % 3] ?? next.legalMoves[0]);
      over = !next;
    }
    for (const live of seen) {
      expect(await host.read(match, `?version=${live.version}&seat=${live.you}`)).toEqual({
        ...live,
        legalMoves: [],
      });
    }
    for (const { version, hash } of await host.events(match)) {
      const then = await guest.read(match, `?version=${version}`);
      expect(then).toMatchObject({ version, hash });
      expect(then.state?.sides?.map(({ hand }) => hand) ?? []).not.toContain(null);
    }
  },
);

it('shows no secret of a running match at any version, nor exports it', async () => {
  const match = await pair(host, guest, { visibility: 'public' });
  const path = `/v1/matches/${match.id}`;
  const secrets = match.state.sides[1].hand.map(({ id }) => id);
  for (let version = 1; version <= match.version; version++) {
    for (const reader of [host, anonymous(server)]) {
      const { body, text } = await reader.get(`${path}?version=${version}`);
      expect([body.seed, secrets.filter((id) => text.includes(id))]).toEqual([null, []]);
    }
  }
  const queries = [
    '?seat=1',
    '?version=2&seat=1',
    '?version=2&seat=0',
    '?version=99',
    '?version=0',
    '/export',
  ];
  expect(
    await Promise.all(queries.map(async (query) => verdict(await host.get(path + query)))),
  ).toEqual([
    ...[
      '403 forbidden',
      '403 forbidden',
      '200',
      '404 not-found',
      '422 invalid-request',
      '409 match-not-over',
    ],
  ]);

  const env = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: host.token };
  const { stdout } = await gemfall(['replay', match.id], { env });
  expect([stdout.includes('Hand of Host'), stdout.includes('Hand of Guest')]).toEqual([
    true,
    false,
  ]);
  expect((await gemfall(['replay', match.id, '--seat', '1'], { env })).stderr).toBe(
    'What another seat sees is secret until the match is over.\n',
  );
  await guest.act(match, 'resign');
  expect((await gemfall(['replay', match.id], { env })).stdout).toMatch(
    /Hand of Guest[^]*Guest resigns/,
  );
});

describe('gemfall verify', () => {
  const verify = (content) => gemfall(['verify', scratchFile('match.json', content)]);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  it('takes a file that was indented, reordered, and saved with a byte-order mark and CRLF', async () => {
    const saved = `\ufeff${JSON.stringify(JSON.parse(text), reversed, 2).replaceAll('\n', '\r\n')}`;
    expect(await verify(saved)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(
        /^This log only agrees with itself[^]*Seat 1 won[^]*does not show/,
      ),
    });
  });

  it('takes a file that PowerShell saved, as UTF-16 in either byte order', async () => {
    const saved = () => Buffer.from(`\ufeff${text}\r\n`, 'utf16le');
    expect([(await verify(saved())).code, (await verify(saved().swap16())).code]).toEqual([0, 0]);
  });

  it('names the first bad version, and what was expected there', async () => {
    const { version } = JSON.parse(text).events.find(({ type }) => type === 'RoundEnded');
    const { code, stdout } = await verify(text.replace('"totals":[33,22]', '"totals":[33,34]'));
    expect([code, stdout]).toEqual([
      1,
      `Broken at version ${version}.\nThe rules give RoundEnded here, whose data.totals.1 should be 22, but is 34.\n`,
    ]);
  });

  it.each([
    ['cut off', text.slice(0, 5000)],
    ['not a match export', '{"name": "gemfall"}'],
    ['repeats "winner" at line 1', text.replace('"winner":0', '"winner":1,"winner":0')],
    ['nested too deeply', '['.repeat(100_000) + ']'.repeat(100_000)],
    ['needs a later release', text.replace('"formatVersion":1', '"formatVersion":4')],
    ['limit of 32 MiB', text + ' '.repeat(32 * 1024 * 1024)],
  ])('says in one line of a file: %s', async (message, content) => {
    const { code, stderr } = await verify(content);
    expect([code, stderr.split('\n').length, stderr.includes(message)]).toEqual([2, 2, true]);
  });
});

describe('gemfall replay', () => {
  it('prints every step, with the reasons for strengths, when its output is no terminal', async () => {
    const { stdout } = await gemfall(['replay', GOLDEN]);
    expect(stdout.match(/^Step \d+ of 35/gm)).toHaveLength(35);
    expect(stdout).toContain('printed 4, then 8 by its own Tight bond');
    expect(stdout).toMatch(/only agrees with itself.*\n$/);
  });

  const replay = async ({ id }, ...flags) =>
    (
      await gemfall(['replay', id, ...flags], {
        env: { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: host.token },
      })
    ).stdout;

  it('starts from a step, and calls only the reader "you", from either viewpoint', async () => {
    const match = await guest.act(await pair(host, guest), 'resign');
    expect(await replay(match, '--seat', '1', '--step', '3')).toMatch(
      /^Step 3 of 3.*as second seat\n» Guest resigns\.\n» You win[^]*Host \(you\)/,
    );
  });

  it('replays a cancelled match', async () => {
    const match = await host.act(await host.create({ opponent: { type: 'open' } }), 'cancel');
    expect(await replay(match)).toMatch(/^Step 1 of 2[^]*created[^]*Step 2 of 2[^]*withdrawn/);
  });

  itInTerminal('moves forward and back by key, and changes viewpoint', async () => {
    const screen = terminal(['replay', 'test/golden/format-1/rpsls.json']);
    await screen.shows(/Step 1 of 8/);
    screen.press('End');
    await screen.shows(/Step 8 of 8[^]*paper disproves spock/);
    screen.press('Home', 'Right', 'Right', 'Right', 'Left', 'v', 'v');
    await screen.shows(/Step 3 of 8.*as second seat\n» Player 1 throws, unseen/);
    screen.press('q');
    await screen.shows(/exit 0/);
  });
});
