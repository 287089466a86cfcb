// The console at tables of one to eight: seats, banks, draws, checked moves and a game's own words.
import { resolve } from 'node:path';
import stringWidth from 'string-width';
import {
  emptyDatabase,
  gemfall,
  pair,
  scratchFile,
  serve,
  signUp,
  until,
} from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';

const [PARTY, PAIRS, FLEET] = ['party', 'party-pairs', 'fleet'].map((name) =>
  resolve(`test/support/games/${name}.mjs`),
);
const [HEARTS, WORD] = ['hearts', 'hidden-word'].map((name) => resolve(`examples/${name}.js`));

let server, kim, sam, lee;
beforeAll(async () => {
  const games = [PARTY, PAIRS, FLEET, HEARTS, WORD];
  server = await serve({ ...(await emptyDatabase()), GEMFALL_GAMES: games.join() });
  [kim, sam, lee] = await threePlayers();
});

const threePlayers = () => Promise.all(['Kim', 'Sam', 'Lee'].map((name) => signUp(server, name)));

const envOf = ({ token }) => ({ GEMFALL_SERVER: server.url, GEMFALL_TOKEN: token });
const piped = (player, args, input = '') => gemfall(args, { env: envOf(player), input });
const open = (player, args, columns = 80) =>
  terminal(['play', ...args], envOf(player), { rows: 24, columns });
const matchIn = (text) => ({ id: /[\da-f-]{36}/.exec(text)[0] });
const pick = (number) => ({ type: 'pick', number });
const guest = ({ id }) => ({ type: 'player', id });

async function tableOf(host, guests, request) {
  const match = await host.create({ game: 'party', opponents: guests.map(guest), ...request });
  for (const player of guests) await player.act(match, 'join');
  return match;
}

describe('a new match', () => {
  it('seats any mix of opponents around the seat that is named, on a bank', async () => {
    const { stdout } = await piped(kim, [
      ...['play', 'hearts', '--seat=north', '--opponent', sam.id, '--opponent=listed'],
      ...['--level=random', '--bank-seconds=300', '--increment-seconds=2'],
    ]);
    expect(await kim.read(matchIn(stdout))).toMatchObject({
      you: 2,
      seats: [guest(sam), { type: 'open' }, guest(kim), { type: 'computer', level: 'random' }],
      clock: { bankSeconds: 300, incrementSeconds: 2 },
    });
    expect(stdout).toMatch(/5 minutes each, plus 2 seconds a move[^]*listed as open/);
    expect(stdout).toMatch(/South: Sam +invited\n +West: Open seat\n +North: Kim \(you\)/);
  });

  it('keeps a deck with its player, in whichever seat', async () => {
    const { stdout } = await piped(kim, ['play', '--seat=1', '--deck=swarm', '--open']);
    expect(stdout).toContain('you play the swarm deck, and your opponent plays the standard');
  });

  it('lets a pipe give seats to the computer, and then play', async () => {
    const args = ['play', 'party', '--seats=8', '--open', '--seat=random', '--option=rounds=1'];
    const { stdout } = await piped(kim, args, `${'computer random\n'.repeat(7)}pick 4\n`);
    expect(stdout.match(/^\d\. \w+ seat: .* score \d$/gm)).toHaveLength(8);
    expect(stdout).toMatch(/^1\. \w+ seat: Kim \(you\) +score 4$/m);
    expect(stdout).not.toMatch(/seat \d/i);
    const [created] = await kim.events(matchIn(stdout));
    expect(created.data.seatDrawn).toBe(true);
  });

  it.each([
    ['party --bank-seconds=999999999', '--bank-seconds must'],
    ['gwent --seat=random --deck=swarm', 'a deck belongs to its seat'],
  ])('is refused with %s', async (args, message) => {
    const { code, stderr } = await piped(kim, ['play', ...args.split(' ')]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it('can be a tournament on a bank', async () => {
    const args = ['tournament', 'create', 'Cup', 'party', '--bank-seconds=60', '--json'];
    expect(JSON.parse((await piped(kim, args)).stdout)).toMatchObject({
      turnSeconds: null,
      clock: { bankSeconds: 60, incrementSeconds: 0 },
    });
  });
});

itInTerminal('shows the seats fill, takes one back, and then shows teams and banks', async () => {
  const host = open(kim, [
    'party-pairs',
    '--seats=4',
    '--open',
    '--bank-seconds=600',
    '--option=rounds=1',
  ]);
  const match = matchIn((await host.shows(/match \S+[^]*Waiting for 3 players \(computer/))[0]);
  const visitor = open(lee, ['--join', match.id, '--yes'], 40);
  await visitor.shows(/Second seat: Lee \(you\)[^]*quit\)>$/);
  await host.sees(/Second seat: Lee +Team B[^]*Waiting for 2 players.*>$/);
  visitor.press('C-c');
  await visitor.shows(/You have given your seat back[^]*exit 130/);
  await host.sees(/A seat is given back[^]*Second seat: Open seat[^]*Waiting for 3 players.*>$/);

  for (const player of [sam, lee]) await player.act(match, 'join');
  await host.sees(/Waiting for a player.*>$/);
  host.type('computer random');
  await host.sees(
    /▸ First seat: Kim \(you\) +Team A · \d+:\d\d\n +Second seat: Sam +Team B · 10:00/,
  );
  // The bank runs in the prompt.
  await host.sees(/\[9:\d\d\] Type a move.*>$/);
});

itInTerminal('tells one who resigns that the others play on, and ranks them last', async () => {
  const [kim, sam, lee] = await threePlayers();
  const match = await tableOf(kim, [sam, lee], { options: { rounds: 2 } });
  for (const [player, number] of [
    [kim, 1],
    [sam, 4],
    [lee, 3],
  ])
    await player.move(match, pick(number));
  const [stayer, leaver] = [kim, sam].map((player) => open(player, ['--resume', match.id]));
  await leaver.sees(/Waiting \(resign/);
  leaver.type('resign');
  await leaver.sees(/You have left the match\. The others play on[^]*--resume[^]*exit 0$/);
  await stayer.sees(/Sam resigns[^]*Second seat: Sam +has left[^]*help\)>$/);
  stayer.type('pick 1');
  await lee.read(match, '?wait=30');
  await lee.move(match, pick(4));
  // Three newcomers start level, so the first gains what the last loses.
  await stayer.sees(
    /1\. Third seat: Lee +score 7 · rating 1\d+ \(\+(\d+)\)\n2\. First seat: Kim \(you\) +score 2 · rating 1500 \(±0\)\n3\. Second seat: Sam +score \d · rating 1\d+ \(−\1\) · left\nLee wins the match\.\nexit 0$/,
  );
});

it('offers a rematch to a whole table, which starts when all have accepted', async () => {
  const match = await tableOf(kim, [sam, lee], { options: { rounds: 1 } });
  for (const player of [kim, sam, lee]) await player.move(match, pick(1));
  const offered = await piped(lee, ['play', '--rematch', match.id]);
  expect(offered.stdout).toMatch(/Waiting for 2 players[^]*Kim +invited\n.*Sam +invited/);
  const accepted = await piped(kim, ['play', '--rematch', match.id]);
  expect(accepted.stdout).toMatch(/Kim \(you\)\n.*Sam +invited[^]*The match is saved/);
  await sam.act(match, 'rematch');
  expect((await kim.read(matchIn(offered.stdout))).status).toBe('playing');
});

itInTerminal('seeks with seats and a bank', async () => {
  const [seeker, ...others] = await threePlayers();
  const tty = open(seeker, ['party', '--seek', '--seats=3', '--bank-seconds=77']);
  await tty.shows(/Looking for 2 opponents/);
  const terms = { game: 'party', seats: 3, clock: { bankSeconds: 77 } };
  for (const other of others) await other.ok('POST', '/v1/seeks', terms);
  await tty.shows(/Kim \(you\) +1:1\d/);
});

itInTerminal(
  'offers a draw and agrees to one in a built-in game, with both banks in sight',
  async () => {
    const clock = { bankSeconds: 600 };
    const match = await pair(kim, sam, { clock, options: { starter: 0 } });
    const [mine, theirs] = [kim, sam].map((player) => open(player, ['--resume', match.id]));
    await theirs.sees(/Time: you 10:00 · Kim \d+:\d\d\nWaiting/);
    await mine.sees(/help\)>$/);
    theirs.type('draw');
    await theirs.sees(/To offer a draw, type offer draw\./);
    theirs.type('offer draw');
    await mine.sees(/total 0[^]*Sam offers a draw\. Type agree draw, or play on\.\n.*help\)>$/);
    mine.type('agree draw');
    for (const tty of [mine, theirs]) await tty.sees(/The match is a draw by agreement\.\nexit 0$/);
  },
);

it('says why a computer does not draw, and plays on', async () => {
  const { stdout } = await piped(kim, ['play', 'rpsls'], 'offer draw\nresign\n');
  expect(stdout).toMatch(/A computer never agrees to a draw[^]*You resign/);
});

itInTerminal(
  'plays Hearts in 40 columns by its cards as they are shown, and tells its rules',
  async () => {
    const tty = open(kim, ['hearts', '--level=random', '--seed=a'], 40);
    const match = matchIn((await tty.shows(/[\da-f-]{36}/))[0]);
    const { moveTexts } = await until(async () => {
      const now = await kim.read(match);
      return now.toMove.length === 1 && now;
    });
    // This board may have been drawn while the computers were still passing.
    await tty.sees(/▸ South: Kim \(you\)[^]*help\)>$/);
    tty.type(moveTexts[0].toLowerCase());
    await tty.sees(
      new RegExp(
        `You move: ${moveTexts[0]}\\.[^]*▸ South: Kim \\(you\\)\n +West: Computer \\(random\\)[^]*help\\)>$`,
      ),
    );
    tty.type('rules');
    await tty.sees(/How to play[^]*Take as few points/);
    // The lines that the terminal had to break are joined again here.
    const wide = tty
      .text()
      .split('\n')
      .filter((line) => stringWidth(line) > 40);
    expect(wide.filter((line) => !line.includes('help)>'))).toEqual([]);
  },
);

describe('a checked move', () => {
  const ships = ['0 0 across', '0 0 down', '2 0 a', '3 0 a', '4 0 a'].join(' ').split(' ');

  itInTerminal('is asked for field by field, and again after a refusal', async () => {
    const match = await pair(kim, sam, { game: 'fleet' });
    const tty = open(kim, ['--resume', match.id], 40);
    await tty.sees(/help\)>$/);
    tty.type('fleet');
    await tty.sees(/Their lengths are 5, 4, 3, 3 and 2\.\nships 1, row \(0 to 9\)>$/);
    for (const line of ships.slice(0, 3)) tty.type(line);
    await tty.sees(/ships 2, row \(0 to 9\)>$/);
    // The other seat's move and offer do not cost what has been typed.
    await sam.move(match, (await sam.read(match)).legalMoves[0]);
    await sam.act(match, 'draw');
    await tty.sees(/offers a draw[^]*ships 2, row \(0 to 9\)>$/);
    for (const line of ships.slice(3)) tty.type(line);
    await tty.sees(/Two ships overlap\. Move one of them\.[^]*ships 1, row \(0 to 9\) \[0\]>$/);
    for (const line of ['', '', '', '1', '', 'across', ...Array(9).fill('')]) tty.type(line);
    await tty.sees(/You move: a fleet[^]*help\)>$/);
    const { data } = (await kim.events(match)).findLast(({ type }) => type === 'MoveMade');
    expect(data.move.ships).toEqual(
      [0, 1, 2, 3, 4].map((row) => ({ row, column: 0, heading: 'across' })),
    );
  });

  it('holds any text as text, and is replayed from a seat in the words of its game', async () => {
    const clue = 'resign \u001B[2J Ｎow';
    const input = ['1', 'clue', 'hi', '', clue, '/back', '', '2', ''].join('\n');
    const { stdout } = await piped(kim, ['play', 'fleet'], input);
    expect(stdout).toMatch(
      /text: must have three characters[^]*The clue was resign �\[2J Ｎow\. You win/,
    );
    const exported = await kim.ok('GET', `/v1/matches/${matchIn(stdout).id}/export`);
    expect(exported.events.at(-2).data.move).toEqual({ type: 'clue', text: clue, count: 2 });

    const file = scratchFile('match.json', JSON.stringify(exported));
    for (const source of [[matchIn(stdout).id], [file, '--game', FLEET]]) {
      const replayed = await piped(kim, ['replay', ...source, '--seat=blue']);
      expect(replayed.stdout).toMatch(/as Blue\n» .* \(Red\) moves: “resign �\[2J Ｎow”/);
      expect(stdout + replayed.stdout).not.toContain('\u001B');
    }
  });

  it('is a bare word in the word game, which one plays alone', async () => {
    const input = 'zzzzz\nabc\nCrane\nguess board\nresign\n';
    const { stdout } = await piped(kim, ['play', 'hidden-word', '--seed=a'], input);
    expect(stdout).toMatch(
      /“zzzzz” is not in the word list\.[^]*word: must have five letters[^]*You move: CRANE\.[^]*You move: BOARD\.[^]*You lose the match by resignation/,
    );
  });
});

it('replays what the last of three seats saw, and ends with the ranking', async () => {
  const match = await tableOf(kim, [sam, lee], { options: { rounds: 1 } });
  for (const [player, number] of [
    [kim, 1],
    [sam, 2],
    [lee, 3],
  ])
    await player.move(match, pick(number));
  const { stdout } = await piped(kim, ['replay', match.id, '--seat=2', '--game', PARTY]);
  expect(stdout).toMatch(/as third seat\n» Sam moves: pick a number\.[^]*» Lee moves: pick 3\./);
  expect(stdout).toMatch(/1\. Third seat: Lee +score 3\n2\. .*Sam.*\n3\. .*Kim \(you\)/);
  const refused = await piped(kim, ['replay', match.id, '--seat=3']);
  expect([refused.code, refused.stderr]).toEqual([2, '--seat must be a number from 0 to 2.\n']);
});
