import { emptyDatabase, gemfall, hosted, scratchFolder, signUp, until } from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';
import { enter, organise } from './support/tournament-play.js';

let server, settings;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  settings = { GEMFALL_SERVER: server.url, GEMFALL_DATA_DIR: scratchFolder() };
});

const tournament = (...args) => gemfall(['tournament', ...args], { env: settings });

itInTerminal(
  'organises a round robin, and plays its matches one after another',
  async () => {
    const created = await tournament(
      'create',
      'Club night',
      'rpsls',
      '--format',
      'round-robin',
      '--option',
      'rounds=1',
    );
    const [, id] = /gemfall tournament join (\S+) --name Guest/.exec(created.stdout);
    expect((await tournament('join', `${server.url}/#/tournament/${id}`)).stdout).toMatch(
      /You are in/,
    );
    const rivals = [await signUp(server, '=Kim'), await signUp(server, 'Lou')];
    await enter({ id }, rivals);
    const screen = terminal(['tournament', 'play', id], settings);
    await screen.shows(/You are in\.[^]*Waiting/);
    // Typed too early, it must not be thrown in the first match, which it would lose.
    screen.type('scissors');
    await screen.shows(/scissors\nWaiting/);
    expect((await tournament('start', id)).stdout).toBe('Round 1 of 3 is being played.\n');

    const shapes = ['rock', 'scissors'];
    const playing = rivals.map(async (rival, index) => {
      for (let played = 0; played < 2; played++) {
        const mine = async () => (await rival.ok('GET', '/v1/matches?status=playing')).items[0];
        await rival.playOut(await until(mine, 30_000), () => ({
          type: 'throw',
          shape: shapes[index],
        }));
      }
    });
    for (const count of [1, 2]) {
      await screen.shows(new RegExp(`(your match begins[^]*){${count}}5 +spock`));
      screen.type('spock');
    }
    await Promise.all(playing);
    await screen.shows(
      /Player wins the tournament\.\nRank.*\n +1 +2 +2 +0 +0 .* Player\n.* =Kim\n.* Lou\nexit 0/,
    );
    expect(screen.text()).not.toContain('--rematch');
    expect((await tournament('standings', id, '--csv')).stdout).toMatch(/\r\n2,'=Kim,1,1,0,1,/);
    expect((await tournament('list')).stdout).toContain(`${id}  Club night\n  Finished · rpsls`);
  },
  90_000,
);

itInTerminal('leaves a player entered who stops waiting, until they withdraw', async () => {
  const { id } = await organise(await signUp(server), { format: 'swiss', game: 'gwent-full' });
  await tournament('join', id, '--deck', 'saltborn');
  const screen = terminal(['tournament', 'play', id], settings);
  await screen.shows(/Waiting/);
  screen.press('C-c');
  await screen.shows(/You are still entered[^]*tournament play [^]*exit 130/);
  expect((await tournament('withdraw', id)).stdout).toBe('You have withdrawn.\n');
  expect((await tournament('standings', id)).stdout).toContain('0 players so far');
});

itInTerminal('plays out a match of a tournament that was cancelled', async () => {
  const rival = await signUp(server);
  const { id } = await organise(rival, { format: 'swiss', game: 'rpsls', options: { rounds: 1 } });
  await tournament('join', id);
  await enter({ id }, [rival]);
  await rival.ok('POST', `/v1/tournaments/${id}/start`);
  const { yourMatchId } = await rival.ok('POST', `/v1/tournaments/${id}/cancel`);
  await rival.ok('POST', `/v1/matches/${yourMatchId}/moves`, { type: 'throw', shape: 'rock' });

  const screen = terminal(['tournament', 'play', id], settings);
  await screen.shows(/your match begins[^]*5 +spock/);
  screen.type('spock');
  await screen.shows(/The tournament was cancelled\.[^]*exit 0/);
  expect(screen.text()).not.toContain('still entered');
});

it('says what is wrong with a command, and cancels', async () => {
  const { id } = JSON.parse((await tournament('create', 'Cup', '--json')).stdout);
  const refusals = [
    [['standings', 'nonsense'], /no tournament "nonsense"/],
    [['create', 'Cup', '--rounds', '3'], /^--rounds /],
    [['join', id, '--deck', 'swarm'], /Leave out --deck/],
    [['play', id], /You are not in this tournament/],
    [['withdraw', id], /You are not in this tournament. Check --name/],
    [['start', id], /at least two players/],
    [['remove', id, 'Nobody'], /"Nobody" is not the name or id of just one entrant/],
    [['cancel', id, '--name', 'Other'], /Only the organiser/],
  ];
  for (const [args, words] of refusals)
    expect(await tournament(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(words),
    });
  const sams = [await signUp(server, 'Sam'), await signUp(server, 'Sam')];
  await enter({ id }, sams);
  const tag = `#${sams[1].id.slice(0, 6)}`;
  expect((await tournament('remove', id, `sam ${tag}`)).stdout).toBe(
    `Sam ${tag} is out of the tournament.\n`,
  );
  expect((await tournament('cancel', id)).stdout).toBe('The tournament was cancelled.\n');
}, 60_000);
