import { GemfallClient } from '#client';
import { verify } from '#games';
import {
  emptyDatabase,
  hosted,
  itOnPostgres,
  operator,
  pair,
  signUp,
  sql,
  verdict,
} from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';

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
    await sql(
      settings.DATABASE_URL,
      `INSERT INTO matches SELECT (jsonb_populate_record(matches, jsonb_build_object('id', gen_random_uuid()))).*
     FROM matches, generate_series(1, 999) WHERE id = $1`,
      [id],
    );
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

  it('takes two who press together to one match', async () => {
    const { host, pages } = await endScreens();
    await Promise.all(pages.map((page) => button(page, 'Play again').click()));
    await expectBothInNewest(host, pages, ['playing', 'finished']);
  });
});
