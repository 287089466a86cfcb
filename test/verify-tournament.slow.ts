// `gemfall verify` and `gemfall export --tournament`.
import { KEYS, server as signer } from './support/forgeries.js';
import { emptyDatabase, gemfall, hosted, scratchFile } from './support/index.js';
import { exportedTournament } from './support/tournament-export.js';
import { Hall, TOURNAMENT } from './support/tournament.js';
import { act, field, playOut, started } from './support/tournaments.js';

describe('a file', () => {
  const file = exportedTournament(new Hall('swiss', 5, { name: 'Cup \u001b[2J' }).start());
  const saved = (json) => scratchFile('cup.json', JSON.stringify(json));

  it('gets its standings printed, however it was saved and beyond the size of a match', async () => {
    const text = `\uFEFF${JSON.stringify(file, null, 2)}${' '.repeat(33 * 2 ** 20)}\r\n`;
    const { code, stdout } = await gemfall([
      'verify',
      scratchFile('cup.json', Buffer.from(text, 'utf16le')),
    ]);
    expect(code).toBe(0);
    expect(stdout).toContain(`only agrees with itself.\nTournament ${TOURNAMENT}.`);
    expect(stdout).toContain(`Player ${file.standings[0].playerId}`);
    expect(stdout).not.toContain('\u001b[2J');
    for (const { rank, points, playerId } of file.standings)
      expect(stdout).toMatch(new RegExp(`^ +${rank} +${points} .* ${playerId}$`, 'm'));
  });

  it('has its forgery named, among other exports', async () => {
    const files = [file, file.matches[0], { ...file, matches: file.matches.slice(1) }];
    expect(await gemfall(['verify', ...files.map(saved)])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(
        /tournament .* only agrees.*\n.*match .* only agrees.*\n.*A match is missing.*\nOf the 2 that held, 2 only agree with themselves.*\n2 held, 1 broken/,
      ),
    });
  });

  it('needs a receipt in each of its matches, if keys are given', async () => {
    const matches = file.matches.map((match) => signer.signed(match));
    const files = [matches, matches.with(2, file.matches[2])].map((matches) => ({
      ...file,
      matches,
    }));
    expect(await gemfall(['verify', ...files.map(saved), '--keys', saved(KEYS)])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(
        /its matches are signed\. Player .*\n.*matches.2: The export has no receipt/,
      ),
    });
  });

  it('takes no receipt', async () => {
    expect(await gemfall(['verify', saved(file), '--receipt', 'a'.repeat(64)])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('A receipt is for one match'),
    });
  });
});

it("proves a server's tournament, with decks and a leaver, by its id and by its export", async () => {
  const server = await hosted({ ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '0' });
  const players = await field(server, 4);
  const env = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: players[0].token };
  const exported = (id) => gemfall(['export', '--tournament', id], { env });
  const cup = await started(players[0], players, {
    format: 'swiss',
    game: 'gwent-full',
    visibility: 'private',
  });
  expect(await exported(cup.id)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('when it is over'),
  });
  await act(players[3], cup, 'withdraw');
  const { standings } = await playOut(players, cup);

  const [byId, file, unknown] = await Promise.all([
    gemfall(['verify', cup.id], { env }),
    exported(cup.id),
    exported(TOURNAMENT),
  ]);
  expect(byId).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`only agrees with itself.\nTournament ${cup.id}.`),
  });
  expect(byId.stdout.match(/(?<=\d {2})[\da-f-]{36}$/gm)).toEqual(
    standings.map(({ playerId }) => playerId),
  );
  expect((await gemfall(['verify', scratchFile('cup.json', file.stdout)])).stdout).toBe(
    byId.stdout,
  );
  expect(file.stdout).not.toContain('Seed 1');
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('no tournament') });

  const keys = scratchFile('keys.json', (await players[0].get('/.well-known/jwks.json')).text);
  const signed = await gemfall(['export', '--tournament', cup.id, '--signed'], { env });
  for (const source of [cup.id, scratchFile('signed.json', signed.stdout)]) {
    expect(await gemfall(['verify', source, '--keys', keys], { env })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/server\ssigned\seach\smatch/),
    });
  }
});
