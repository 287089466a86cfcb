import { contractOf } from './support/contract.mjs';
import { deckOf, unit } from './support/gwent.js';
import {
  anonymous,
  Caller,
  emptyDatabase,
  OPERATOR_TOKEN,
  serve,
  signUp,
  until,
} from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

let server, document, contract;
beforeAll(async () => {
  server = await serve({ ...(await emptyDatabase()), ...TO_LOOPBACK });
  document = await anonymous(server).ok('GET', '/openapi.json');
  contract = contractOf(document);
});
afterAll(stopReceivers);

/** Holds every answer, and every body that was accepted, against the document. */
class Checked extends Caller {
  async send(method, path, body) {
    const answer = await super.send(method, path, body);
    const operation = contract.operationAt(method, path);
    const faults = [
      ...contract.faultsInAnswer(operation, answer),
      ...(body && answer.status < 300 ? contract.faultsInRequest(operation, body) : []),
    ];
    expect({ method, path, faults }).toEqual({ method, path, faults: [] });
    return answer;
  }
}

const newPlayer = async () =>
  new Checked(server, await new Checked(server).ok('POST', '/v1/players', { name: 'Zoë' }));

it('has only schemas that Ajv compiles, and they still refuse what is wrong', async () => {
  for (const name of Object.keys(document.components.schemas)) contract.compile(name);
  const match = await (await signUp(server)).create();
  const wrong = [{ you: 2 }, { you: 'a' }, { result: {} }, { state: 1 }, { status: null }];
  for (const fields of [...wrong, { options: { shuffle: null } }]) {
    expect(contract.faultsIn('Match', { ...match, ...fields })).not.toEqual([]);
  }
});

it.each([
  ['gwent', { type: 'pass' }],
  ['rpsls', { type: 'throw', shape: 'rock' }],
])('describes every answer, event and webhook body of %s', async (game, tyingMove) => {
  const [host, guest, spectator] = [await newPlayer(), await newPlayer(), new Checked(server)];
  const receiver = await startReceiver();
  const hook = await host.ok('POST', '/v1/webhooks', { url: receiver.url, view: 'seat' });
  await host.ok('POST', `/v1/webhooks/${hook.id}/test`);
  const open = () => host.create({ game, opponent: { type: 'open' }, visibility: 'public' });

  const cancelled = await host.act(await open(), 'cancel');
  const resigned = await host.act(await guest.act(await open(), 'join'), 'resign');
  const played = await host.playOut(await host.create({ game, seed: 'a', label: 'a' }));
  let drawn = await guest.act(await open(), 'join');
  while (!drawn.result) {
    await spectator.read(drawn);
    await spectator.events(drawn);
    drawn = await [host, guest][drawn.toMove[0]].move(drawn, tyingMove);
  }
  expect(drawn.result.winner).toBeNull();

  let events = 0;
  for (const match of [cancelled, resigned, played, drawn]) {
    events += (await host.events(match)).length;
    await host.read(match, '?version=1');
    await host.ok('GET', `/v1/matches/${match.id}/export`);
  }
  await until(() => receiver.requests.length > events);
  for (const { body } of receiver.requests) {
    expect(contract.faultsIn('WebhookBody', body)).toEqual([]);
    if (body.match) expect(contract.faultsIn('Event', body.data)).toEqual([]);
  }
  const lists = ['matches', 'matches?limit=1', 'webhooks', `webhooks/${hook.id}/deliveries`];
  for (const path of [...lists, 'me', 'games']) await host.ok('GET', `/v1/${path}`);
  await host.ok('DELETE', `/v1/webhooks/${hook.id}`);
});

it('describes refusals, health and metrics', async () => {
  const player = await newPlayer();
  expect((await player.post('/v1/matches', { game: 'chess' })).status).toBe(422);
  expect((await new Checked(server).get('/v1/me')).status).toBe(401);
  const { id } = await player.create();
  expect((await player.get(`/v1/matches/${id}/stream?after=999`)).status).toBe(409);
  await player.ok('GET', '/health/ready');
  await new Checked(server, { token: OPERATOR_TOKEN }).ok('GET', '/metrics');
});

describe('null for an optional field', () => {
  const nulls = (...names) => Object.fromEntries(names.map((name) => [name, null]));
  const termsOf = ({ seats, options, visibility, turnSeconds, label, rated }) => ({
    seats,
    options,
    visibility,
    turnSeconds,
    label,
    rated,
  });
  const deck = (fields) => deckOf({ ...unit('A', 'melee', 1), ...fields });

  it.each([
    [nulls('opponent', 'seats', 'options', 'visibility', 'turnSeconds', 'seed', 'label'), {}],
    [{ opponent: { type: 'computer', ...nulls('id', 'level') } }, {}],
    [{ opponent: { type: 'open' }, seed: null }, { opponent: { type: 'open' } }],
    [{ options: nulls('abilities', 'shuffle', 'starter', 'decks') }, {}],
    [{ game: 'rpsls', options: { rounds: null } }, { game: 'rpsls' }],
    [
      { options: { decks: ['swarm', deck(nulls('effects', 'count'))] } },
      { options: { decks: ['swarm', deck({})] } },
    ],
  ])('is left out of a new match, in case %#', async (withNulls, without) => {
    const player = await newPlayer();
    const [one, other] = [await player.create(withNulls), await player.create(without)];
    expect(termsOf(one)).toEqual(termsOf(other));
  });

  it('is left out of a move', async () => {
    const player = await newPlayer();
    const match = await player.create({ options: { starter: 0 } });
    const { state } = await player.move(match, { type: 'pass', round: null });
    expect(state.sides[0].passed).toBe(true);
  });

  it('changes nothing in a webhook, but for eventTypes, where it means every type', async () => {
    const player = await newPlayer();
    const { url } = await startReceiver();
    const { id } = await player.ok('POST', '/v1/webhooks', {
      url,
      view: null,
      eventTypes: ['GemLost'],
    });
    const change = (body) => player.ok('PATCH', `/v1/webhooks/${id}`, body);
    expect(await change(nulls('url', 'view', 'enabled'))).toMatchObject({
      url,
      view: 'spectator',
      enabled: true,
      eventTypes: ['GemLost'],
    });
    expect(await change({ eventTypes: null })).toMatchObject({ eventTypes: null });
  });
});
