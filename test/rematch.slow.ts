import { GemfallClient } from '#client';
import { verify } from '#games';
import {
  copyRows,
  emptyDatabase,
  gemfall,
  hosted,
  itOnPostgres,
  operator,
  pair,
  signUp,
  verdict,
} from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { provingClient } from './support/proving-client.js';

let settings, server;
beforeAll(async () => (server = await hosted((settings = await emptyDatabase()))));

async function finished(request) {
  const [host, guest] = [await signUp(server, 'Host'), await signUp(server, 'Guest')];
  return { host, guest, match: await host.act(await pair(host, guest, request), 'resign') };
}
const clientOf = ({ token }) => new GemfallClient({ server: server.url, token });
const offerFor = (player, { id }) => clientOf(player).rematchOffer(id);
const matchesOf = async (player) => (await player.ok('GET', '/v1/matches')).items;

it('shows an offer to the other player, who accepts by asking too', async () => {
  const { host, guest, match } = await finished({
    turnSeconds: 600,
    visibility: 'public',
    label: 'cup',
  });
  expect(await offerFor(guest, match)).toBeNull();
  const offer = await clientOf(host).rematch(match.id);
  expect(await host.act(match, 'rematch')).toEqual(offer);
  expect(await offerFor(guest, match)).toEqual({ matchId: offer.id, by: 0, status: 'waiting' });

  const { options, seats } = match;
  expect(await guest.act(match, 'rematch')).toMatchObject({
    ...{ id: offer.id, status: 'playing', options, seats, rated: true },
    ...{ turnSeconds: 600, visibility: 'public', label: null },
  });
  expect((await host.act(match, 'rematch')).id).toBe(offer.id);
  await host.act(offer, 'resign');
  expect((await offerFor(host, match)).status).toBe('finished');
  expect(verify(await clientOf(host).export(offer.id)).status).toBe('holds');
});

it.each([0, 1])('leaves each their deck and the start when seat %i offers', async (seat) => {
  const { host, guest, match } = await finished({
    options: { decks: ['swarm', 'tempest'], starter: 1 },
  });
  const [offerer, other] = seat === 0 ? [host, guest] : [guest, host];
  await offerer.act(match, 'rematch');
  expect((await offerFor(other, match)).by).toBe(seat);
  const next = await other.act(match, 'rematch');
  const seats = [(await host.read(next)).you, (await guest.read(next)).you];
  expect(seats.map((one) => next.options.decks[one])).toEqual(match.options.decks);
  expect(next.toMove).toEqual([seats[1]]);
});

it('starts at once against a computer, with a new seed', async () => {
  const player = await signUp(server);
  const seats = [
    { type: 'computer', level: 'random' },
    { type: 'player', id: player.id },
  ];
  const match = await player.act(await operator(server).create({ seats, seed: 'known' }), 'resign');
  const next = await player.act(match, 'rematch');
  expect(next).toMatchObject({ status: 'playing', seats: seats.toReversed() });
  expect(next.seedCommitment).not.toBe(match.seedCommitment);
});

it('says who ended an offer, and takes new ones up to twenty', async () => {
  const { host, guest, match } = await finished({ game: 'rpsls' });
  const first = () => clientOf(host).rematch(match.id, { idempotencyKey: 'first' });
  const { id } = await guest.act(await first(), 'cancel');
  expect(await first()).toMatchObject({ id, status: 'cancelled' });
  expect(await offerFor(host, match)).toEqual({ matchId: id, by: 0, status: 'declined' });
  for (let offers = 1; offers < 20; offers++)
    await guest.act(await guest.act(match, 'rematch'), 'cancel');
  expect(await offerFor(host, match)).toMatchObject({ by: 1, status: 'withdrawn' });
  expect(verdict(await host.post(`/v1/matches/${match.id}/rematch`))).toBe('409 match-over');
});

it('has no rematch of a match that was never played', async () => {
  const host = await signUp(server);
  const { id } = await host.act(await host.create({ opponent: { type: 'open' } }), 'cancel');
  expect(verdict(await host.post(`/v1/matches/${id}/rematch`))).toBe('409 match-not-started');
});

/** Two finished matches of the same two players. The guest has seat 0 in the later one. */
async function finishedTwice(earlierTerms, laterTerms = earlierTerms) {
  const { host, guest, match: earlier } = await finished(earlierTerms);
  const later = await host.act(await pair(guest, host, laterTerms), 'resign');
  return { host, guest, earlier, later };
}
const statusesOf = async (player) => (await matchesOf(player)).map(({ status }) => status);

describe('two players with several finished matches', () => {
  it('have one offer, which each end shows, repeats, declines and accepts', async () => {
    const { host, guest, earlier, later } = await finishedTwice();
    const { id: declined } = await host.act(later, 'rematch');
    expect((await host.act(earlier, 'rematch')).id).toBe(declined);
    await guest.act({ id: declined }, 'cancel');
    expect(await offerFor(host, earlier)).toEqual({ matchId: declined, by: 0, status: 'declined' });

    const { id } = await guest.act(earlier, 'rematch');
    expect(await offerFor(host, later)).toEqual({ matchId: id, by: 0, status: 'waiting' });
    expect(await host.act(later, 'rematch')).toMatchObject({ id, status: 'playing' });
    for (const match of [earlier, later]) expect((await host.act(match, 'rematch')).id).toBe(id);
    expect(await offerFor(host, { id })).toBeNull();
    expect(await offerFor(host, await host.act({ id }, 'resign'))).toBeNull();
  });

  it('are not led to a rematch that began before their match ended', async () => {
    const { host, guest, match } = await finished();
    await host.act(match, 'rematch');
    await guest.act(match, 'rematch');
    const beside = await host.act(await pair(host, guest), 'resign');
    expect(await offerFor(host, beside)).toBeNull();
    expect((await host.act(beside, 'rematch')).status).toBe('waiting');
  });

  it.each([
    ['game', { game: 'rpsls' }, { game: 'gwent' }],
    ['clock', { turnSeconds: 60 }, { turnSeconds: 61 }],
    ['audience', {}, { visibility: 'public' }],
    ['starter', { options: { starter: 0 } }],
    ['deck', { options: { decks: ['swarm', 'tempest'] } }],
  ])('are never seated with another %s than the one they asked for', async (_, ...terms) => {
    const { host, guest, earlier, later } = await finishedTwice(...terms);
    const { id } = await host.act(later, 'rematch');
    const offer = { matchId: id, by: 0, status: 'waiting', otherTerms: true };
    expect(await offerFor(guest, earlier)).toEqual(offer);
    for (const player of [host, guest])
      await expect(clientOf(player).rematch(earlier.id)).rejects.toMatchObject({
        code: 'already-offered',
        message: expect.stringContaining(id),
      });
    await guest.act({ id }, 'cancel');
    expect((await guest.act(earlier, 'rematch')).status).toBe('waiting');
  });

  it.each([
    { game: 'gwent', options: { starter: 1, decks: ['swarm', 'tempest'] } },
    { game: 'gwent-full' },
  ])('prove the terms and entropy of a rematch of %j taken from an earlier end', async (terms) => {
    const players = [await signUp(server), await signUp(server)];
    const [host, guest] = players.map((player) => provingClient(server, player));
    const first = await guest.join(
      (await host.create({ ...terms, opponent: { type: 'open' } })).id,
    );
    await host.resign(first.id);
    await guest.rematch(first.id);
    const second = await host.resign((await host.rematch(first.id)).id);
    const { id } = await host.rematch(second.id);
    expect(await guest.rematch(first.id)).toMatchObject({ id, status: 'playing' });
    await host.resign(id);
    for (const client of [host, guest])
      expect(await client.proofs.check(id)).toMatchObject({
        status: 'holds',
        kept: { entropy: expect.any(Number), terms: expect.stringMatching(/whole|uneven/) },
      });
  });

  it('are told in the console how to reach an offer on other terms', async () => {
    const { host, guest, earlier, later } = await finishedTwice({ game: 'rpsls' }, {});
    const { id } = await host.act(later, 'rematch');
    const env = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: guest.token };
    const { stderr } = await gemfall(['play', '--rematch', earlier.id], { env });
    expect(stderr).toMatch(
      new RegExp(`^Your opponent has offered .* other terms[^]*--resume ${id}`),
    );
  });

  itOnPostgres('get one offer from presses that race on two servers', async () => {
    const second = await hosted(settings);
    for (let round = 0; round < 6; round++) {
      const isSame = round % 2 === 0;
      const { host, guest, earlier, later } = await finishedTwice(
        {},
        isSame ? {} : { game: 'rpsls' },
      );
      const answers = await Promise.all([
        host.post(`/v1/matches/${later.id}/rematch`),
        guest.at(second).post(`/v1/matches/${earlier.id}/rematch`),
      ]);
      expect(answers.map(verdict).sort()).toEqual(['200', isSame ? '200' : '409 already-offered']);
      expect(await statusesOf(host)).toEqual([
        isSame ? 'playing' : 'waiting',
        'finished',
        'finished',
      ]);
    }
  });
});

itOnPostgres('makes one match of requests that race on two servers', async () => {
  const second = await hosted(settings);
  for (let round = 0; round < 8; round++) {
    const { host, guest, match } = await finished();
    const callers = [host, guest.at(second), host.at(second), guest].slice(0, 2 + (round % 3));
    const answers = await Promise.all(callers.map((one) => one.act(match, 'rematch')));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect((await matchesOf(host)).map(({ status }) => status)).toEqual(['playing', 'finished']);
  }
});

itOnPostgres(
  'lets a player who has 1,000 unfinished matches neither offer nor accept',
  async () => {
    const { host, guest, match } = await finished({ game: 'rpsls' });
    const { id } = await host.create({ game: 'rpsls', opponent: { type: 'open' } });
    await copyRows(settings.DATABASE_URL, { id }, 999);
    const ask = async () => verdict(await host.post(`/v1/matches/${match.id}/rematch`));
    expect(await ask()).toBe('429 rate-limited');
    await guest.act(match, 'rematch');
    expect(await ask()).toBe('429 rate-limited');
    await host.act({ id }, 'cancel');
    expect(await ask()).toBe('200');
  },
);

describeInBrowser('at the end screen', () => {
  const open = browsers();
  async function endScreens() {
    const { host, guest, match } = await finished();
    const url = `${server.url}/#/match/${match.id}`;
    const pages = await Promise.all([host, guest].map((player) => open(url, { player })));
    await Promise.all(pages.map((page) => button(page, 'Play again').waitFor()));
    return { host, pages };
  }
  async function expectBothInNewest(host, pages, statuses) {
    await Promise.all(pages.map((page) => button(page, 'Resign').waitFor()));
    const matches = await matchesOf(host);
    expect(matches.map(({ status }) => status)).toEqual(statuses);
    for (const page of pages) expect(page.url()).toContain(matches[0].id);
  }

  it('shows an offer and its refusal with nothing moving, and opens one that is accepted', async () => {
    const { host, pages } = await endScreens();
    const [mine, theirs] = pages;
    const layout = () =>
      Promise.all(
        [button(theirs, 'Play again'), theirs.locator('.ending')].map((one) => one.boundingBox()),
      );
    const before = await layout();
    await button(mine, 'Play again').click();
    await theirs.getByText('Your opponent offers a rematch').waitFor();
    expect(await layout()).toEqual(before);
    await expectAccessible(theirs);
    await button(theirs, 'Decline').click();
    await mine.getByText('Your opponent declined the rematch').waitFor();

    await button(theirs, 'Play again').click();
    await mine.getByText('Your opponent offers a rematch').waitFor();
    await button(mine, 'Play again').click();
    await expectBothInNewest(host, pages, ['playing', 'cancelled', 'finished']);
  });

  it.each([
    ['accepts it', {}],
    ['shows its other terms first', { game: 'rpsls' }],
  ])('shows an offer on an earlier end screen, where Play again %s', async (_, terms) => {
    const { host, guest, earlier, later } = await finishedTwice({}, terms);
    const page = await open(`${server.url}/#/match/${earlier.id}`, { player: guest });
    const { id } = await host.act(later, 'rematch');
    await page.getByText('Your opponent offers a rematch').waitFor();
    await button(page, 'Play again').click();
    if (terms.game) await button(page, 'Join').click();
    await button(page, 'Resign').waitFor();
    expect(page.url()).toContain(id);
  });

  it('takes two who press together to one match', async () => {
    const { host, pages } = await endScreens();
    await Promise.all(pages.map((page) => button(page, 'Play again').click()));
    await expectBothInNewest(host, pages, ['playing', 'finished']);
  });
});
