import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import {
  emptyDatabase,
  GEMFALL,
  gemfall,
  itOnPostgres,
  launch,
  scratchFile,
  serve,
  signUp,
  until,
} from './support/index.js';

/** Hands connections to each server in turn, dead or alive, as a plain load balancer does. */
async function balance(servers) {
  const connections = servers.map(() => 0);
  let count = 0;
  const balancer = createServer((socket) => {
    const index = count++ % servers.length;
    const onward = connect(new URL(servers[index].url).port, '127.0.0.1');
    onward.on('connect', () => connections[index]++);
    pipeline(socket.unref(), onward.unref(), socket, () => {});
  });
  await once(balancer.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${balancer.address().port}`, connections };
}

itOnPostgres(
  'lets 16 bots finish a Swiss tournament on two servers while one is killed',
  async () => {
    const settings = await emptyDatabase();
    const [survivor, victim] = [await serve(settings), await serve(settings)];
    const front = await balance([survivor, victim]);
    const organiser = await signUp(survivor, 'Organiser');
    const { id } = await organiser.ok('POST', '/v1/tournaments', {
      name: 'Bots',
      game: 'rpsls',
      format: 'swiss',
      rounds: 3,
      visibility: 'public',
    });
    const path = `/v1/tournaments/${id}`;
    const read = () => organiser.ok('GET', path);

    const contestants = [
      'exec:python3 examples/simple-bot.py',
      'exec:python3 examples/search-bot.py 5',
      scratchFile('first.mjs', 'export default (view, [move]) => move;'),
      'expert',
    ];
    const bots = [];
    while (bots.length < 16) {
      const starting = contestants.map(async (contestant) => {
        const env = { GEMFALL_TOKEN: (await signUp(survivor)).token, GEMFALL_SERVER: front.url };
        const args = [GEMFALL, 'bot', contestant, '--tournament', id, '--matches=3'];
        const bot = launch(process.execPath, args, { env });
        await bot.prints(/Entered Bots.\nPlaying as/);
        return bot;
      });
      bots.push(...(await Promise.all(starting)));
    }

    await organiser.at(victim).ok('POST', `${path}/start`);
    await until(() => bots.some(({ stdout }) => stdout.includes('(played)')));
    await victim.kill();
    expect(Math.min(...front.connections)).toBeGreaterThan(0);
    expect((await read()).status).toBe('playing');

    for (const bot of bots) {
      expect((await bot.exited).code).toBe(0);
      expect(bot.stdout.match(/\(played\)/g)).toHaveLength(3);
    }
    await until(async () => (await read()).status === 'finished');
    const { standings, pairings } = await read();
    expect(standings.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual(
      Array(16).fill(3),
    );
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(24);
    const { items } = await organiser.ok('GET', `/v1/matches?scope=public&tournament=${id}`);
    expect(items.map((match) => match.id).sort()).toEqual(
      pairings.flatMap(({ matchIds }) => matchIds).sort(),
    );
    expect(items).toHaveLength(24);

    const env = { GEMFALL_TOKEN: organiser.token, GEMFALL_SERVER: survivor.url };
    expect(await gemfall(['verify', id], { env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('only agrees with itself'),
    });
  },
  240_000,
);
