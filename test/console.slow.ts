import { readFileSync } from 'node:fs';
import stringWidth from 'string-width';
import { deckOf, unit, weather } from './support/gwent.js';
import { emptyDatabase, gemfall, hosted, scratchFile, scratchFolder } from './support/index.js';
import { freePort } from './support/postgres.mjs';
import { itInTerminal, terminal } from './support/terminal.js';

let env;
beforeAll(async () => {
  env = {
    GEMFALL_SERVER: (await hosted(await emptyDatabase())).url,
    GEMFALL_DATA_DIR: scratchFolder(),
  };
});

const play = (args, input) => gemfall(['play', ...args], { env, input });
const deckFile = (cards) => scratchFile('deck.json', JSON.stringify(deckOf(...cards)));
const staged = (...cards) => [
  ...['--deck', deckFile(cards), '--opponent-deck', deckFile([{ ...unit('Foe', 'ranged', 2) }])],
  ...['--option', 'shuffle=false', '--option', 'starter=0', '--seed', 'a'],
];

it('plays piped input to the end, asks again after a typo, and shows all that matters', async () => {
  const cards = [
    unit('Pike', 'melee', 4),
    unit('Drum', 'melee', 2, 'morale-boost'),
    weather('biting-frost'),
  ];
  const { code, stdout } = await play(staged(...cards), `pas\r\n1\r\n1\n1\n${'pass\n'.repeat(3)}`);
  expect(code).toBe(0);
  for (const text of [
    '"pas" is not a move',
    'Player (you): total 0 · gems 2 · hand 10 · deck 15 · discard 0',
    'Morale boost      Adds 1 to every other unit in its row.',
    '» Computer (basic) plays',
    'melee    7 │ Pike 5 (▲ from 4), Drum 2 [Morale boost]',
    'melee    2 │ Pike 1 (▼ from 4), Drum 1 (▼ from 2) [Morale boost]',
    'weather: biting-frost (Biting frost)',
    'PASSED',
  ]) {
    expect(stdout).toContain(text);
  }
  expect(stdout).toMatch(/(the match|a draw)\.\n$/);
  expect(stdout).not.toContain('\x1b');
});

it("keeps to 80 columns, and users' text as text, with a crowded row", async () => {
  const name = `\x1b[2J\u202e${'長'.repeat(90)}`;
  const cards = Array(10).fill(unit(name, 'melee', 99, 'tight-bond', 'morale-boost'));
  const { stdout } = await play(
    [...staged(...cards), '--name', '長'.repeat(40)],
    `${'1\n'.repeat(9)}resign\n`,
  );
  expect(stdout).toContain('by resignation');
  expect(stdout.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
  expect([stdout.includes('\x1b'), stdout.includes('\u202e')]).toEqual([false, false]);
});

it('reads a deck as Windows saves it, up to the same limit, as it reads a clean one', async () => {
  const text = readFileSync('examples/deck.json', 'utf8').replace('Pikeman', 'Zoë 長');
  const saved = `\ufeff${text.replaceAll('\n', '\r\n')}${' '.repeat(60_000)}`;
  const game = async (content) =>
    (
      await play(['--deck', scratchFile('deck.json', content), '--seed', 'a'], 'pass\n'.repeat(3))
    ).stdout
      .split('\n')
      .slice(1);
  const clean = await game(text);
  expect(clean.join('\n')).toContain('Zoë 長');
  expect(await game(saved)).toEqual(clean);
  expect(await game(Buffer.from(saved, 'utf16le'))).toEqual(clean);
});

it.each([
  [
    'card 2 (Archer): "row" must be one of: melee, ranged, siege.',
    JSON.stringify(deckOf(unit('A', 'melee', 1), unit('Archer', 'air', 1))),
  ],
  [
    'the deck must have exactly 25 cards, but the counts add up to 1.',
    JSON.stringify([unit('A', 'melee', 1)]),
  ],
  ['comma expected at line 3, column 1.', '[\n{}\n{}]'],
  ['line 2 has a comma with nothing after it', '[\n{},\n]'],
  ['it ends too soon', '[{"name": "A"}'],
  ['must hold a list of cards', '{}'],
  ['is not UTF-8 text', Buffer.from('[{"name": "Zoë"}]', 'latin1')],
  ['nor UTF-16 with a byte-order mark', Buffer.from('[]', 'utf16le')],
  ['larger than the limit of 64 KiB', ' '.repeat(70_000)],
])('says of a bad deck: %s', async (message, content) => {
  const { code, stderr } = await play(['--deck', scratchFile('bad.json', content)]);
  expect([code, stderr.split('\n').length]).toEqual([2, 2]);
  expect(stderr).toContain(message);
});

it('sends no colour down a pipe, on a CI machine either', async () => {
  const { stdout } = await gemfall(['play'], { env: { ...env, CI: 'true' }, input: 'resign\n' });
  expect(stdout).toContain('by resignation');
  expect(stdout).not.toContain('\x1b');
});

it('does not wait for an opponent when its input has no move for one', async () => {
  expect((await play(['rpsls', '--open'], '')).stdout).toContain('--resume');
  expect((await play(['rpsls', '--open'], 'cancel\n')).stdout).toContain('The match is withdrawn.');
});

it('says so when the server is not there', async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  expect(await play(['--server', url])).toMatchObject({
    code: 2,
    stderr: `Cannot reach ${url}.\n`,
  });
});

itInTerminal(
  'leaves on Ctrl-C, and resumes where it was, in colour unless that is off',
  async () => {
    const first = terminal(['play', ...staged(unit('Pike', 'melee', 4))], env);
    await first.shows(/\(1-10\)/);
    first.type('1');
    await first.shows(/\(1-9\)/);
    first.press('C-c');
    const [, id] = await first.shows(/gemfall play --resume (\S+).*\nexit 130/);
    expect(first.text('-e')).toContain('\x1b[1m');

    const second = terminal(['play', '--resume', id], { ...env, NO_COLOR: '1' });
    await second.shows(/Pike 4[^]*\(1-9\)/);
    second.type('resign');
    await second.shows(/wins the match by resignation\.\nexit 0/);
    expect(second.text('-e')).not.toContain('\x1b[1m');
  },
);
