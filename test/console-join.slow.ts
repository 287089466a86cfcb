import { emptyDatabase, gemfall, hosted, operator, signUp } from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';

let server, host, guest, rival, env;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  [host, guest, rival] = await Promise.all(
    ['Host', 'Guest', 'Rival'].map((name) => signUp(server, name)),
  );
  env = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: guest.token };
});

const offer = (request) => host.create({ opponent: { type: 'open' }, ...request });
const invite = () => offer({ opponent: { type: 'player', id: guest.id } });
const play = (args, input = '') => gemfall(['play', ...args], { env, input });
const statusOf = async (match) => (await host.read(match)).status;

itInTerminal('shows the terms, and joins only on a yes', async () => {
  const match = await offer({ turnSeconds: 1, options: { decks: ['swarm', 'tempest'] } });
  const first = terminal(['play', '--join', match.id], env);
  await first.shows(
    /1 second a turn\n.*you play the tempest deck, and Host plays the swarm[^]*Join\?/,
  );
  first.type('no');
  await first.shows(/You have not joined\.\nexit 0/);
  expect(await statusOf(match)).toBe('waiting');

  const invitation = await invite();
  const second = terminal(['play', '--resume', invitation.id], env);
  await second.shows(/1 day a turn[^]*Join\?/);
  second.type('yes');
  await second.shows(/Guest \(you\): total 0/);
  expect(await statusOf(invitation)).toBe('playing');
});

itInTerminal('says so when the seat goes while the player reads', async () => {
  const match = await offer();
  const screen = terminal(['play', '--join', match.id], env);
  await screen.shows(/Join\?/);
  await rival.act(match, 'join');
  screen.type('y');
  await screen.shows(/The seat has just been taken[^]*--open\.\nexit 2/);
});

it("shows a pipe the terms, takes all its lines as play, and refuses in a player's words", async () => {
  const match = await offer({ options: { starter: 1 } });
  const { code, stdout } = await play(['--join', match.id], 'cancel\nresign\n');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /you play first[^]*The match has begun\. To leave it, resign\.[^]*You resign/,
  );
});

it('lets a pipe decline an invitation that it has resumed', async () => {
  const { stdout } = await play(['--resume', (await invite()).id], 'cancel\n');
  expect(stdout).toMatch(/Host offers these terms[^]*The invitation is declined/);
});

it.each([
  ['--open', false, 'in no list'],
  ['--listed', true, 'listed as open'],
])('lists an invitation made with %s: %s', async (flag, isListed, told) => {
  const { stdout } = await play(['rpsls', flag]);
  const { items } = await rival.ok('GET', '/v1/matches?scope=open');
  expect(stdout).toContain(told);
  expect(items.some(({ id }) => stdout.includes(id))).toBe(isListed);
});

it.each(['private', 'public'])('says who called off a %s invitation', async (visibility) => {
  const match = await offer({ visibility });
  await operator(server).act(match, 'cancel');
  expect((await play(['--join', match.id])).stderr).toMatch(
    /^The operator call(s|ed) the match off/,
  );
});
