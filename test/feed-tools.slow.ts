// What is built on the feed: the example, `gemfall export`, and `gemfall verify` of many matches.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectWholeFeed } from './support/feed.js';
import {
  emptyDatabase,
  gemfall,
  launch,
  run,
  scratchFile,
  scratchFolder,
  serve,
  signUp,
  until,
} from './support/index.js';

let player, env, matches, lines;
const play = async () => player.playOut(await player.create());
beforeAll(async () => {
  const server = await serve({ ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '0' });
  player = await signUp(server);
  env = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: player.token };
  matches = [await play(), await play()];
  lines = (await gemfall(['export', 'gwent'], { env })).stdout;
});

it('exports what the route does', async () => {
  expect(lines).toBe(await (await player.fetch('GET', '/v1/exports')).text());
  expect(lines.split('\n')).toHaveLength(3);
});

it('says how to be somebody, to one who exports without a token', async () => {
  const nobody = { GEMFALL_SERVER: env.GEMFALL_SERVER, GEMFALL_DATA_DIR: scratchFolder() };
  expect(await gemfall(['export'], { env: nobody })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/No player called "Player" is saved.*GEMFALL_TOKEN/),
  });
});

it('verifies the lines of a file, as any shell saves them, and of a folder', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'old'));
  writeFileSync(join(folder, 'all.ndjson'), lines);
  writeFileSync(
    join(folder, 'old', 'powershell.JSON'),
    `\uFEFF${lines.replaceAll('\n', '\r\n\r\n')}`,
    'utf16le',
  );
  writeFileSync(
    join(folder, 'one.json'),
    JSON.stringify(JSON.parse(lines.split('\n')[0]), null, 2),
  );
  for (const other of ['._one.json', 'notes.txt']) writeFileSync(join(folder, other), 'x');
  const { code, stdout, stderr } = await gemfall(['verify', folder, matches[0].id], { env });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain(`all.ndjson:2: match ${matches[0].id} only agrees with itself.`);
  expect(stdout).toMatch(
    /\nOf the 6 that held, 6 only agree with themselves.*\n6 held, 0 broken, 0 unreadable\.\n$/,
  );
});

it('names each line that is broken or cut off, and goes on', async () => {
  const cut = scratchFile('cut.ndjson', lines.slice(0, -100));
  expect(await gemfall(['verify', cut])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cut.ndjson:2 is not valid JSON'),
  });
  const forged = scratchFile('forged.ndjson', lines.replace('"played"', '"timeout"'));
  expect(await gemfall(['verify', forged, 'missing.json', scratchFolder(), cut])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /forged.ndjson:1: broken at[^]*2 only agree with themselves.*\n2 held, 1 broken, 3 unreadable/,
    ),
  });
  expect(await gemfall(['verify', forged, '--receipt', matches[0].hash])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('for one match'),
  });
});

it('has an example whose win rates count each match once, though it is killed', async () => {
  const file = join(scratchFolder(), 'rates.json');
  const options = { env: { ...env, WIN_RATES_FILE: file } };
  const example = launch(process.execPath, ['examples/card-win-rates.mjs'], options);
  await until(() => existsSync(file));
  await example.kill();
  const { events } = await expectWholeFeed(player, [...matches, await play()]);
  const { stdout } = await run(
    process.execPath,
    ['examples/card-win-rates.mjs', '--once'],
    options,
  );

  const plays = events.filter(({ type }) => type === 'CardPlayed');
  const winners = new Set(
    events
      .filter(({ type }) => type === 'MatchEnded')
      .map(({ matchId, data }) => matchId + data.winner),
  );
  const expected = plays.map(({ data: { card } }) => {
    const same = plays.filter(({ data }) => data.card.name === card.name);
    const seats = [...new Set(same.map(({ matchId, data }) => matchId + data.seat))];
    return [
      card.name,
      { matches: seats.length, wins: seats.filter((one) => winners.has(one)).length },
    ];
  });
  expect(JSON.parse(readFileSync(file, 'utf8')).cards).toEqual(Object.fromEntries(expected));
  expect(stdout).toContain(`${plays[0].data.card.name}: won `);
});
