import {
  anonymous,
  emptyDatabase,
  hosted,
  openStream,
  operator,
  signUp,
  verdict,
} from './support/index.js';
import { entered, pathOf, read } from './support/tournaments.js';

const origin = 'https://club.example';
let server, host, guest;
beforeAll(async () => {
  server = await hosted({ ...(await emptyDatabase()), GEMFALL_CORS_ORIGINS: origin });
  [host, guest] = [await signUp(server), await signUp(server)];
});

describe('the stream', () => {
  let match;
  beforeAll(async () => (match = await host.act(await host.create(), 'resign')));

  it('names its charset', async () => {
    const { headers } = await host.get(`/v1/matches/${match.id}/stream`);
    expect(headers.get('content-type')).toBe('text/event-stream; charset=utf-8');
  });

  it.each([
    ['?lastEventId=6', {}, 7],
    ['?after=2&lastEventId=6', {}, 7],
    ['?after=2&lastEventId=&r=8361', {}, 3],
    ['?lastEventId=2', { 'last-event-id': '6' }, 7],
    ['?evs_last_event_id=6&evs_preamble=2056&evs_buffer_size_limit=262144&_=1', {}, 7],
  ])('with %s and %j starts at %i', async (query, headers, version) => {
    const stream = await openStream(host, match, { query, headers });
    await stream.ended;
    expect(stream.events[0].version).toBe(version);
  });

  it.each(['stream?lastEventId=x', 'stream?colour=red', 'events?lastEventId=6'])(
    'refuses %s',
    async (path) => {
      expect((await host.get(`/v1/matches/${match.id}/${path}`)).status).toBe(422);
    },
  );
});

it('takes a trailing slash on any route', async () => {
  const { id } = await host.ok('POST', '/v1/matches/', { game: 'gwent' });
  const paths = ['/v1/games/', '/v1/matches/?limit=1', `/v1/matches/${id}/`, '/health/ready/'];
  for (const path of paths) expect([path, (await host.get(path)).status]).toEqual([path, 200]);
  expect(await host.ok('POST', `/v1/matches/${id}/resign/`)).toMatchObject({ status: 'finished' });
});

describe('a page on another origin', () => {
  it.each(
    [
      ['GET', '/v1/matches/%E0', 400],
      ['GET', `/v1/matches/${'a'.repeat(101)}`, 400],
      ['GET', '/v1/nothing', 404],
      ['GET', '/v1/games', 400, { padding: 'x'.repeat(17_000) }],
      ['POST', '/v1/players', 413, {}, 'x'.repeat(66_000)],
    ].map(([method, path, status, headers, body]) => ({ method, path, status, headers, body })),
  )('may read refusal %#, if it is allowed', async ({ method, path, status, headers, body }) => {
    const from = async (page) => {
      const answer = await host.send(method, path, body, { origin: page, ...headers });
      return [answer.status, answer.headers.get('access-control-allow-origin')];
    };
    expect(await from(origin)).toEqual([status, origin]);
    expect(await from('https://other.example')).toEqual([status, null]);
  });

  it('may send a PUT', async () => {
    const asked = { origin, 'access-control-request-method': 'PUT' };
    const { headers } = await anonymous(server).send('OPTIONS', '/v1/me/token', undefined, asked);
    expect(headers.get('access-control-allow-methods')).toContain('PUT');
  });

  it('gets through the preflight of a URL that cannot be read', async () => {
    const { status, headers } = await anonymous(server).send('OPTIONS', '/v1/%E0', undefined, {
      origin,
      'access-control-request-method': 'GET',
      'access-control-request-headers': 'authorization',
    });
    expect([status, headers.get('access-control-allow-headers')]).toEqual([204, 'authorization']);
  });
});

describe('a route that reads no body', () => {
  const [JSON_TYPE, FORM] = ['application/json', 'application/x-www-form-urlencoded'];
  const open = () => host.create({ opponent: { type: 'open' } });

  it.each([
    ['{"deck":"swarm"}', JSON_TYPE, '/deck'],
    ['{"options":{"decks":["swarm","swarm"]}}', JSON_TYPE, '/options'],
    ['{"player":{"deck_id":"swarm"}}', JSON_TYPE, '/player/deck_id'],
    ['{"seat":0}', JSON_TYPE, '/seat'],
    ['{"opponent_type":"open"}', JSON_TYPE, '/opponent_type'],
    ['{"turnSeconds":5}', JSON_TYPE, '/turnSeconds'],
    ['{"rounds":5}', JSON_TYPE, '/rounds'],
    ['{"playerId":"someone"}', JSON_TYPE, '/playerId'],
    ['{"winner":1}', JSON_TYPE, '/winner'],
    ['{"ifVersion":1}', JSON_TYPE, '/ifVersion'],
    ['{"deck":"swarm"', JSON_TYPE, '/deck'],
    ['{"deck":"swarm"}', FORM, '/deck'],
    ['deck=swarm', FORM, '/deck'],
    [
      '--a\r\nContent-Disposition: form-data; name="deck"\r\n\r\nswarm',
      'multipart/form-data',
      '/deck',
    ],
  ])('refuses %j as %s, and changes nothing', async (body, type, pointer) => {
    const match = await open();
    for (const [caller, action] of [
      [guest, 'join'],
      [host, 'cancel'],
      [host, 'resign'],
    ]) {
      const path = `/v1/matches/${match.id}/${action}`;
      const answer = await caller.post(path, body, { 'content-type': type });
      expect(answer.body).toMatchObject({ status: 422, errors: [{ pointer }] });
    }
    expect((await host.read(match)).version).toBe(match.version);
  });

  it.each([
    ['', JSON_TYPE],
    ['', FORM],
    ['{}', JSON_TYPE],
    ['{}', FORM],
    ['null', JSON_TYPE],
    ['{"deck":null}', JSON_TYPE],
    ['{"note":"good game"}', JSON_TYPE],
    ['good game', 'text/plain'],
  ])('takes %j as %s', async (body, type) => {
    const path = `/v1/matches/${(await open()).id}/join`;
    expect(verdict(await guest.post(path, body, { 'content-type': type }))).toBe('200');
  });

  it("refuses another's id or a term on a tournament, and takes one's own id", async () => {
    const cup = await entered(host, [host, guest]);
    const bodies = [
      ...['playerId', 'player_id', 'player', 'entrant', 'id', 'player-id', 'whom'].map((name) => ({
        [name]: guest.id,
      })),
      ...[
        { players: [guest.id] },
        { name: 'Guest' },
        { format: 'swiss' },
        { seedOrder: 'rating' },
        { startsTime: 'noon' },
        { matchesPerPairing: 3 },
      ],
    ];
    for (const action of ['join', 'withdraw', 'start', 'cancel']) {
      for (const body of bodies) {
        const { errors } = (await host.post(pathOf(cup, `/${action}`), body)).body;
        expect(errors).toMatchObject([{ pointer: `/${Object.keys(body)[0]}` }]);
      }
    }
    expect((await read(host, cup)).version).toBe(cup.version);
    const own = { playerId: host.id, tournamentId: cup.id, note: 'sorry' };
    expect((await host.ok('POST', pathOf(cup, '/withdraw'), own)).entrantCount).toBe(1);
  });
});

it('ignores a field that names a player on no route that changes anything', async () => {
  const { paths } = await anonymous(server).ok('GET', '/openapi.json');
  const { id } = await host.create({ game: 'rpsls' });
  const ignoring = [];
  for (const [template, methods] of Object.entries(paths)) {
    for (const [method, { description }] of Object.entries(methods)) {
      if (method === 'get') continue;
      const caller = description.includes('player') ? host : operator(server);
      const path = template.replace(/\{\w+\}/g, id);
      const move = template.endsWith('/moves') && { type: 'throw', shape: 'rock' };
      const { body } = await caller.send(method.toUpperCase(), path, {
        ...move,
        playerId: guest.id,
      });
      if (!body?.errors?.some(({ pointer }) => pointer === '/playerId'))
        ignoring.push(`${method} ${template}`);
    }
  }
  expect(ignoring).toEqual([]);
});
