import {
  anonymous,
  emptyDatabase,
  hosted,
  openStream,
  pair,
  signUp,
  until,
  verdict,
} from './support/index.js';

let server, host, guest;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  [host, guest] = [await signUp(server), await signUp(server)];
});

it('sends the log and what follows, closes at the end, and then answers 204', async () => {
  const match = await host.create();
  const stream = await openStream(host, match);
  const { version } = await host.playOut(match);
  expect(await stream.ended).toBe('closed');
  const log = await host.events(match);
  expect(stream.frames.map(({ id, event }) => [Number(id), event])).toEqual(
    log.map((event) => [event.version, event.type]),
  );
  expect((await openStream(host, match, { query: `?after=${version}` })).status).toBe(204);
});

it('hides a throw from the other seat and from spectators', async () => {
  const match = await pair(host, guest, { game: 'rpsls', visibility: 'public' });
  const streams = await Promise.all(
    [host, guest, anonymous(server)].map((reader) => openStream(reader, match)),
  );
  const { version } = await host.move(match, { type: 'throw', shape: 'lizard' });
  await Promise.all(streams.map((stream) => stream.reaches(version)));
  expect(streams.map(({ frames }) => JSON.stringify(frames).includes('lizard'))).toEqual([
    true,
    false,
    false,
  ]);
  expect(streams[2].events[0].data).not.toHaveProperty('seed');
});

it('gives nothing more to a reader of the lobby once someone else has joined', async () => {
  const onlooker = await signUp(server);
  const match = await host.create({ opponent: { type: 'open' } });
  const stream = await openStream(onlooker, match);
  const waiting = onlooker.get(`/v1/matches/${match.id}?wait=30`);
  await stream.reaches(1);
  await guest.act(match, 'join');
  expect([await stream.ended, stream.events.length, verdict(await waiting)]).toEqual([
    'closed',
    1,
    '404 not-found',
  ]);
});

it('limits a caller to 100 streams and waits, and frees the place of one that hangs up', async () => {
  const player = await signUp(server);
  const match = await player.create({ options: { starter: 0 } });
  const streams = await Promise.all(Array.from({ length: 100 }, () => openStream(player, match)));
  const wait = () => player.get(`/v1/matches/${match.id}?wait=1`);
  const refused = await wait();
  expect([verdict(refused), refused.headers.get('retry-after')]).toEqual(['429 rate-limited', '1']);
  streams[0].close();
  await until(async () => (await wait()).status === 200);
});
