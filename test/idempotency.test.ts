import { randomUUID } from 'node:crypto';
import {
  describeOnPostgres,
  emptyDatabase,
  hosted,
  pair,
  signUp,
  verdict,
} from './support/index.js';

describeOnPostgres('copies of a request, at two servers', () => {
  let servers, host, guest;
  beforeAll(async () => {
    const settings = await emptyDatabase();
    servers = await Promise.all([hosted(settings), hosted(settings)]);
    [host, guest] = await Promise.all(servers.map((server) => signUp(server)));
  });

  const key = () => ({ 'idempotency-key': randomUUID() });
  const copies = (caller, path, body, headers) =>
    Promise.all(
      Array.from({ length: 8 }, (_, copy) =>
        caller.at(servers[copy % 2]).post(path, body, headers),
      ),
    );
  const start = () => pair(host, guest, { options: { starter: 0 } });

  it('create one match under one key', async () => {
    const player = await signUp(servers[0]);
    const answers = await copies(player, '/v1/matches', { game: 'gwent' }, key());
    const { items } = await player.ok('GET', '/v1/matches');
    expect(items).toHaveLength(1);
    expect(answers.map(({ status, body }) => [status, body.id])).toEqual(
      Array(8).fill([201, items[0].id]),
    );
  });

  it('make one move under one key, and all succeed', async () => {
    for (let tries = 0; tries < 10; tries++) {
      const match = await start();
      const answers = await copies(host, `/v1/matches/${match.id}/moves`, { type: 'pass' }, key());
      expect(answers.map(({ status, body }) => [status, body.version])).toEqual(
        Array(8).fill([200, match.version + 2]),
      );
    }
  });

  it('play an item of legalMoves once with no key, even if it ends the round', async () => {
    const match = await start();
    const { round } = (await host.move(match, { type: 'pass' })).state;
    const answers = await copies(guest, `/v1/matches/${match.id}/moves`, { type: 'pass', round });
    expect(answers.map(verdict).sort()).toEqual(['200', ...Array(7).fill('409 stale-move')]);
  });

  it("are told from other requests, and from other callers' keys", async () => {
    const { id } = await start();
    const [moves, shared] = [`/v1/matches/${id}/moves`, key()];
    expect(verdict(await guest.post(moves, { type: 'pass' }, shared))).toBe('409 not-your-turn');
    expect(verdict(await host.post(moves, '{"type":"pass","round":1}', shared))).toBe('200');
    expect(
      verdict(await host.post(`${moves}?wait=0`, '{ "round": 1, "type": "pass" }', shared)),
    ).toBe('200');
    expect(verdict(await host.post(moves, { type: 'pass' }, shared))).toBe(
      '422 idempotency-key-reused',
    );
    expect(verdict(await host.post(`/v1/matches/${id}/resign`, undefined, shared))).toBe(
      '422 idempotency-key-reused',
    );
    expect((await guest.post(moves, { type: 'pass' }, shared)).body.state.round).toBe(2);
  });
});
