import { newToken } from '#client';
import { anonymous, emptyDatabase, operator, pair, serve, signUp } from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import { started } from './support/tournaments.js';

// What each route answers. A stranger has no token and meets a private match; an outsider has a
// token and meets the same; a spectator has a token and meets a public match.
const ROLES = ['stranger', 'outsider', 'spectator', 'seat', 'operator'];
const ROUTES = {
  'GET /health/live': [200, 200, 200, 200, 200],
  'GET /health/ready': [200, 200, 200, 200, 200],
  'GET /metrics': [401, 403, 403, 403, 200],
  'GET /.well-known/jwks.json': [200, 200, 200, 200, 200],
  'GET /v1/site': [200, 200, 200, 200, 200],
  'GET /v1/games': [200, 200, 200, 200, 200],
  'GET /v1/games/{game}': [200, 200, 200, 200, 200],
  'POST /v1/players': [201, 201, 201, 201, 201],
  // This server has no provider.
  'POST /v1/sign-in': [404, 404, 404, 404, 404],
  'POST /v1/sign-in/start': [404, 404, 404, 404, 404],
  'POST /v1/sign-in/finish': [404, 404, 404, 404, 404],
  'GET /v1/me/identity': [401, 200, 200, 200, 403],
  'DELETE /v1/players/{id}/identity': [401, 403, 403, 403, 204],
  'GET /v1/players/{id}': [401, 200, 200, 200, 200],
  'POST /v1/players/{id}/token': [401, 403, 403, 403, 201],
  'GET /v1/players': [401, 403, 403, 403, 200],
  'PATCH /v1/players/{id}': [401, 403, 403, 403, 200],
  'DELETE /v1/players/{id}': [401, 403, 403, 403, 204],
  'DELETE /v1/me': [401, 204, 204, 204, 403],
  'PATCH /v1/matches/{id}': [401, 403, 403, 403, 200],
  'GET /v1/me': [401, 200, 200, 200, 403],
  'PATCH /v1/me': [401, 200, 200, 200, 403],
  'POST /v1/me/token': [401, 201, 201, 201, 403],
  'PUT /v1/me/token': [401, 204, 204, 204, 403],
  'GET /v1/games/{game}/board.js': [200, 200, 200, 200, 200],
  'GET /v1/games/{game}/{file}': [404, 404, 404, 404, 404],
  'GET /v1/games/{game}/rules/{file}': [404, 404, 404, 404, 404],
  'GET /v1/matches': [401, 200, 200, 200, 403],
  'POST /v1/matches': [401, 201, 201, 201, 422],
  'GET /v1/matches/{id}': [404, 404, 200, 200, 200],
  'GET /v1/matches/{id}/events': [404, 404, 200, 200, 200],
  'GET /v1/matches/{id}/stream': [404, 404, 200, 200, 200],
  'GET /v1/matches/{id}/export': [404, 404, 409, 409, 409],
  'GET /v1/matches/{id}/receipt': [404, 404, 200, 200, 200],
  'GET /v1/matches/{id}/invitation': [200, 200, 200, 200, 200],
  'POST /v1/matches/{id}/moves': [401, 404, 403, 200, 403],
  'POST /v1/matches/{id}/join': [401, 409, 409, 409, 403],
  'POST /v1/matches/{id}/cancel': [401, 404, 403, 409, 200],
  'POST /v1/matches/{id}/resign': [401, 404, 403, 200, 403],
  'POST /v1/matches/{id}/computer': [401, 404, 403, 409, 403],
  'POST /v1/matches/{id}/draw': [401, 404, 403, 200, 403],
  'POST /v1/matches/{id}/rematch': [401, 404, 403, 409, 403],
  'GET /v1/matches/{id}/rematch': [401, 404, 403, 200, 403],
  'GET /v1/matches/{id}/ratings': [404, 404, 409, 409, 409],
  'GET /v1/players/{id}/ratings/{game}': [401, 200, 200, 200, 200],
  'GET /v1/leaderboards/{game}': [200, 200, 200, 200, 200],
  'GET /v1/feed': [401, 200, 200, 200, 200],
  'GET /v1/exports': [401, 200, 200, 200, 200],
  'POST /v1/decks/check': [200, 200, 200, 200, 200],
  'POST /v1/decks': [401, 201, 201, 201, 403],
  'GET /v1/decks': [401, 200, 200, 200, 403],
  'GET /v1/decks/{id}': [401, 404, 404, 200, 403],
  'PUT /v1/decks/{id}': [401, 404, 404, 200, 403],
  'DELETE /v1/decks/{id}': [401, 404, 404, 204, 403],
  'POST /v1/deals': [401, 201, 201, 201, 403],
  'POST /v1/seeks': [401, 201, 201, 201, 403],
  'GET /v1/seeks/{id}': [401, 404, 404, 200, 403],
  'DELETE /v1/seeks/{id}': [401, 404, 404, 204, 403],
  // The seat organises these, and they have started.
  'POST /v1/tournaments': [401, 201, 201, 201, 201],
  'GET /v1/tournaments': [200, 200, 200, 200, 200],
  'GET /v1/tournaments/{id}': [404, 404, 200, 200, 200],
  'GET /v1/tournaments/{id}/events': [404, 404, 200, 200, 200],
  'GET /v1/tournaments/{id}/export': [404, 404, 409, 409, 409],
  'GET /v1/tournaments/{id}/invitation': [200, 200, 200, 200, 200],
  'POST /v1/tournaments/{id}/join': [401, 404, 409, 409, 403],
  'POST /v1/tournaments/{id}/withdraw': [401, 404, 409, 200, 403],
  'POST /v1/tournaments/{id}/start': [401, 404, 403, 409, 409],
  'POST /v1/tournaments/{id}/cancel': [401, 404, 403, 200, 200],
  'DELETE /v1/tournaments/{id}/entrants/{playerId}': [401, 404, 403, 200, 200],
  'PATCH /v1/tournaments/{id}': [401, 403, 403, 403, 200],
  'GET /v1/player-webhooks': [401, 403, 403, 403, 200],
  'POST /v1/player-webhooks/{id}/disable': [401, 403, 403, 403, 204],
  'DELETE /v1/player-webhooks/{id}': [401, 403, 403, 403, 204],
  'POST /v1/webhooks': [401, 201, 201, 201, 201],
  'GET /v1/webhooks': [401, 200, 200, 200, 200],
  // These belong to the seat.
  'GET /v1/webhooks/{id}': [401, 404, 404, 200, 404],
  'PATCH /v1/webhooks/{id}': [401, 404, 404, 200, 404],
  'DELETE /v1/webhooks/{id}': [401, 404, 404, 204, 404],
  'POST /v1/webhooks/{id}/secret': [401, 404, 404, 201, 404],
  'POST /v1/webhooks/{id}/test': [401, 404, 404, 202, 404],
  'GET /v1/webhooks/{id}/deliveries': [401, 404, 404, 200, 404],
  'POST /v1/webhooks/{id}/deliveries/{deliveryId}/retry': [401, 404, 404, 202, 404],
  'POST /v1/webhooks/{id}/recover': [401, 404, 404, 202, 404],
};
const DRAFT = { name: 'Draft', deck: {} };
const BODIES = {
  'POST /v1/decks/check': { deck: {} },
  'POST /v1/decks': DRAFT,
  'PUT /v1/decks/{id}': DRAFT,
  get 'PUT /v1/me/token'() {
    return { token: newToken() };
  },
  'POST /v1/seeks': { game: 'rpsls' },
  'POST /v1/tournaments': { name: 'Cup', game: 'rpsls', format: 'knockout' },
  'PATCH /v1/players/{id}': { suspended: true },
  'PATCH /v1/matches/{id}': { hidden: true },
  'PATCH /v1/tournaments/{id}': { hidden: true },
  'PATCH /v1/me': { name: 'Renamed' },
  'PATCH /v1/webhooks/{id}': {},
  'POST /v1/webhooks/{id}/recover': { since: '2030-01-01T00:00:00Z' },
  'POST /v1/players': { name: 'New' },
  'POST /v1/sign-in': { idToken: 'a.b.c' },
  'POST /v1/sign-in/start': { redirectUri: 'http://127.0.0.1/' },
  'POST /v1/sign-in/finish': { callbackUrl: 'http://127.0.0.1/', verifier: 'a' },
  'POST /v1/matches': { game: 'rpsls' },
  'POST /v1/matches/{id}/moves': { type: 'throw', shape: 'rock' },
};

let server;
let clocks = 60;
beforeAll(async () => {
  // Fresh players for every route and role come to more sign-ups than a minute allows.
  server = await serve({
    GEMFALL_RATE_LIMIT: '0',
    ...(await emptyDatabase()),
    ...TO_LOOPBACK,
    GEMFALL_GAMES: 'examples/four-in-a-row.ts',
  });
  BODIES['POST /v1/webhooks'] = { url: (await startReceiver()).url };
});
afterAll(stopReceivers);

it('declares who may call every route, and has a row above for each', async () => {
  const { paths } = await anonymous(server).ok('GET', '/openapi.json');
  const declared = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { description }]) => [
      `${method.toUpperCase()} ${path}`,
      description,
    ]),
  );
  const naming = expect.stringMatching(/^Callers: (anonymous|player|operator)/);
  expect(Object.fromEntries(declared)).toEqual(
    Object.fromEntries(Object.keys(ROUTES).map((route) => [route, naming])),
  );
});

it.each(Object.entries(ROUTES))('answers %s with %j', async (route, expected) => {
  const [method, template] = route.split(' ');
  const statuses = ROLES.map(async (role) => {
    const [seat, opponent, other] = await Promise.all([
      signUp(server),
      signUp(server),
      signUp(server),
    ]);
    const match = await pair(seat, opponent, {
      game: 'rpsls',
      visibility: role === 'spectator' ? 'public' : 'private',
    });
    const hook = await seat.ok('POST', '/v1/webhooks', BODIES['POST /v1/webhooks']);
    const ping = await seat.ok('POST', `/v1/webhooks/${hook.id}/test`);
    const deck = template.includes('decks') && (await seat.ok('POST', '/v1/decks', DRAFT));
    // Each seek has a clock of its own, so that these are not paired.
    const terms = { game: 'gwent', turnSeconds: ++clocks };
    const seek = template.includes('seeks') && (await seat.ok('POST', '/v1/seeks', terms));
    const cup =
      template.includes('tournaments/') &&
      (await started(seat, [seat, opponent], { visibility: match.visibility }));
    const path = template
      .replace('tournaments/{id}', `tournaments/${cup.id}`)
      .replace('{playerId}', opponent.id)
      .replace('seeks/{id}', `seeks/${seek.id}`)
      .replace('decks/{id}', `decks/${deck.id}`)
      .replace('webhooks/{id}', `webhooks/${hook.id}`)
      .replace('{game}', 'four-in-a-row')
      .replace('{deliveryId}', ping.id)
      .replace('matches/{id}', `matches/${match.id}`)
      .replace('players/{id}', `players/${seat.id}`);
    const caller = { stranger: anonymous(server), seat, operator: operator(server) }[role] ?? other;
    const response = await caller.fetch(method, path, BODIES[route]);
    await response.body?.cancel();
    return response.status;
  });
  expect(await Promise.all(statuses)).toEqual(expected);
});
