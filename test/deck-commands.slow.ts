import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase, gemfall, hosted, scratchFile, scratchFolder } from './support/index.js';

let env;
beforeAll(async () => {
  const { url } = await hosted(await emptyDatabase());
  env = { GEMFALL_SERVER: url, GEMFALL_DATA_DIR: scratchFolder() };
});

const deck = (...args) => gemfall(['deck', ...args], { env });

it('names the line of each problem, and exits with 1', async () => {
  const file = scratchFile('bad.csv', 'name,type,row,strength\n\nOx\x1b[2J,unit,moat,3\n');
  const { code, stdout } = await deck('check', file, '--faction', 'highmark');
  expect(code).toBe(1);
  expect(stdout).toMatch(/not playable yet[^]*no leader[^]*--leader[^]*line 3 \(Ox.*"row" must be/);
  expect(stdout).not.toContain('\x1b');
});

it('saves a deck, exports it, takes the file back, and deletes it', async () => {
  expect((await deck('save', 'examples/full-deck.csv', '--as', 'Wall')).stdout).toMatch(
    /^Saved Wall/,
  );
  const [csv, json, again] = ['a.csv', 'a.json', 'b.json'].map((name) =>
    join(scratchFolder(), name),
  );
  await Promise.all([deck('export', 'Wall', csv), deck('export', 'Wall', json)]);
  await deck('save', csv, '--replace', 'Wall');
  await deck('export', 'Wall', again);
  expect(readFileSync(again, 'utf8')).toBe(readFileSync(json, 'utf8'));
  expect((await deck('export', 'saltborn', json)).stderr).toContain('already exists');
  expect((await deck('check', json)).stdout).toContain('is playable, but not ranked');
  expect((await deck('list')).stdout).toMatch(/^Your decks:\n.* Wall \(playable.*\nReady decks/);
  expect((await deck('delete', 'Wall')).stdout).toBe('Deleted Wall.\n');
  expect(await deck('delete', 'Wall')).toMatchObject({ code: 2, stdout: '' });
});

it('writes a plain list as a clean deck, under a leader of the faction that is given', async () => {
  const list = scratchFile('list.txt', 'Leader: Abbot Lucan\n2x War Horn\n');
  const file = join(scratchFolder(), 'list.json');
  await deck('export', list, file, '--faction', 'The Saltborn');
  expect(JSON.parse(readFileSync(file, 'utf8')).deck).toEqual({
    ...{ faction: 'saltborn', leader: 'sigrun-stormkeel' },
    cards: [{ card: 'war-horn', count: 2 }],
  });
});

it('lists the ids that a deck of one faction is made from', async () => {
  const { stdout } = await deck('cards', 'highmark');
  expect(stdout).toMatch(/^highmark \(perk: spoils\)\n[^]*abbot-lucan +leader: clear-weather\n/);
  expect(stdout).toMatch(/shield-brother +3 × melee 4, tight-bond\n[^]*\nneutral\n[^]*war-horn/);
  expect(stdout).not.toContain('saltborn');
  expect((await deck('cards', 'elves')).stderr).toContain('not one of the factions: highmark,');
});

it('keeps a saved deck findable by refusing its name to another', async () => {
  await deck('save', 'highmark', '--as', 'Twin');
  expect(await deck('save', 'saltborn', '--as', 'Twin')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/already have a deck called Twin[^]*--replace/),
  });
  expect((await deck('delete', 'Twin')).stdout).toBe('Deleted Twin.\n');
});

it('plays a CSV deck in the console and in the arena', async () => {
  const flag = ['--deck', 'examples/full-deck.csv'];
  const played = await gemfall(['play', 'gwent-full', ...flag], { env, input: 'decks\n' });
  expect(played.stdout).toContain('Turnip Knight');
  const arena = await gemfall([
    'arena',
    'gwent-full',
    'random',
    'random',
    '--matches',
    '2',
    ...flag,
  ]);
  expect(arena).toMatchObject({ code: 0, stdout: expect.stringContaining('2 played') });
});
