import { emptyDatabase, hosted, signUp } from './support/index.js';
import { swallowingProxy } from './support/swallowing-proxy.js';
import { itInTerminal, terminal } from './support/terminal.js';

let server;
beforeAll(async () => (server = await hosted(await emptyDatabase())));

const seeking = async (...flags) => {
  const screen = terminal(['play', 'rpsls', '--seek', '--server', server.url, ...flags]);
  await screen.shows(/Looking for an opponent/);
  return screen;
};

itInTerminal(
  'finds an opponent with --seek, on a clock of 5 minutes, and plays the match to its end',
  async () => {
    const screen = await seeking();
    const other = await signUp(server, 'Stranger');
    const { matchId } = await other.ok('POST', '/v1/seeks', { game: 'rpsls', turnSeconds: 300 });
    await screen.shows(/Stranger/);
    await other.act({ id: matchId }, 'resign');
    await screen.shows(/resign[^]*exit 0/);
  },
);

itInTerminal('withdraws the seek on Ctrl-C', async () => {
  const screen = await seeking('--turn-seconds', '60');
  screen.press('C-c');
  await screen.shows(/You have stopped looking.\nexit 130/);
  const other = await signUp(server);
  const seek = await other.ok('POST', '/v1/seeks', { game: 'rpsls', turnSeconds: 60 });
  expect(seek.status).toBe('waiting');
});

itInTerminal('tells of an opponent who came while Ctrl-C could not get through', async () => {
  const proxy = await swallowingProxy(server);
  const screen = await seeking('--turn-seconds', '70', '--server', proxy.url);
  proxy.swallows = () => true;
  proxy.kill();
  const other = await signUp(server);
  const { matchId } = await other.ok('POST', '/v1/seeks', { game: 'rpsls', turnSeconds: 70 });
  screen.press('C-c');
  await screen.shows(/Asking the server whether an opponent came first/);
  proxy.swallows = () => false;
  await screen.shows(new RegExp(`An opponent came first[^]*--resume ${matchId}[^]*exit 130`));
  proxy.close();
});
