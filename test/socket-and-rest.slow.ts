import { randomUUID } from 'node:crypto';
import { REST, SOCKET } from './support/edges.mjs';
import {
  anonymous,
  describeOnPostgres,
  emptyDatabase,
  hosted,
  operator,
  pair,
  signUp,
} from './support/index.js';

const PASS = { type: 'pass' };
const ROCK = { type: 'throw', shape: 'rock' };
const PUBLIC = { visibility: 'public' };

const outcome = ({ problem }) => (problem ? `${problem.status} ${problem.code}` : 'accepted');

describeOnPostgres('two edges, at two servers', () => {
  let one, other, ann, bob, eve;
  beforeAll(async () => {
    const settings = await emptyDatabase();
    [one, other] = await Promise.all([hosted(settings), hosted(settings)]);
    [ann, bob, eve] = await Promise.all([signUp(one), signUp(other), signUp(other)]);
  });

  const start = (request) => pair(ann, bob, { options: { starter: 0 }, ...request });

  describe.each([REST, SOCKET])('$name', (edge) => {
    it.each([
      ['private', ['accepted', '404 not-found', '404 not-found', 'accepted']],
      ['public', ['accepted', 'accepted', 'accepted', 'accepted']],
    ])('lets the right callers follow a %s match', async (visibility, expected) => {
      const match = await start({ visibility });
      const callers = [bob, eve, anonymous(one), operator(one)];
      const answers = await Promise.all(callers.map((caller) => edge.follow(caller, match)));
      expect(answers.map(outcome)).toEqual(expected);
    });

    it.each([
      ['private', '404 not-found'],
      ['public', '403 not-a-player'],
    ])('lets only the seat that is to move do so in a %s match', async (visibility, stranger) => {
      const match = await start({ visibility });
      const answers = [];
      for (const caller of [eve, anonymous(one), operator(one), bob, ann])
        answers.push(outcome(await edge.move(caller, match, PASS)));
      expect(answers).toEqual([
        stranger,
        '401 unauthenticated',
        '403 not-a-player',
        '409 not-your-turn',
        'accepted',
      ]);
    });

    it('says the same of a private match as of one that does not exist', async () => {
      const [match, missing] = [await start(), { id: randomUUID() }];
      expect(await edge.follow(eve, match)).toEqual(await edge.follow(eve, missing));
      expect(await edge.move(eve, match, PASS)).toEqual(await edge.move(eve, missing, PASS));
    });

    it.each(['gwent', 'gwent-full'])('shows a hand of %s to its seat alone', async (game) => {
      const match = await pair(ann, bob, { game, ...PUBLIC });
      const { hand } = match.state.sides[1];
      const shown = async (caller) => {
        const watch = await edge.follow(caller, match);
        await watch.reaches(match);
        const view = await watch.view();
        expect([watch.events(), view]).toEqual([
          await caller.events(match),
          await caller.read(match),
        ]);
        expect(view.seed).toBeNull();
        const text = JSON.stringify([watch.events(), view]);
        return hand.filter(({ id }) => text.includes(`"${id}"`)).length;
      };
      const callers = [bob, ann, eve, anonymous(one), operator(one)];
      expect(await Promise.all(callers.map(shown))).toEqual([10, 0, 0, 0, 0]);
    });

    it('keeps a throw from the opponent as it is made', async () => {
      const match = await pair(ann, bob, { game: 'rpsls' });
      const watches = await Promise.all(
        [ann, bob].map((caller) => edge.follow(caller, match, match.version)),
      );
      const { version } = await edge.move(ann, match, ROCK);
      const seen = watches.map(async (watch) => {
        await watch.reaches({ id: match.id, version });
        return JSON.stringify([watch.events(), (await watch.view()).state]).includes('rock');
      });
      expect(await Promise.all(seen)).toEqual([true, false]);
    });

    it('resumes after any version with no gap, and refuses one past the end', async () => {
      const match = await ann.move(await start(), PASS);
      const log = await bob.events(match);
      for (let after = 0; after < match.version; after++) {
        const watch = await edge.follow(bob, match, after);
        await watch.reaches(match);
        expect(watch.events()).toEqual(log.slice(after));
      }
      expect(outcome(await edge.follow(bob, match, match.version + 1))).toBe(
        '409 version-conflict',
      );
    });

    it('makes one move of copies under one key', async () => {
      const [match, key] = [await start(), randomUUID()];
      const copies = [one, other, one, other, one, other].map((server) =>
        edge.move(ann.at(server), match, PASS, { key }),
      );
      expect(await Promise.all(copies)).toEqual(Array(6).fill({ version: match.version + 2 }));
    });

    it('honours a key that the other edge took', async () => {
      const match = await start();
      const options = { key: randomUUID(), ifVersion: match.version };
      const first = await (edge === REST ? SOCKET : REST).move(ann, match, PASS, options);
      expect([first, await edge.move(ann.at(other), match, PASS, options)]).toEqual(
        Array(2).fill({ version: match.version + 2 }),
      );
    });

    it('binds a key to its caller and its move, and spends none on a refusal', async () => {
      const [match, key] = [await start(), randomUUID()];
      const tried = async (caller, move) => outcome(await edge.move(caller, match, move, { key }));
      expect(await tried(bob, PASS)).toBe('409 not-your-turn');
      expect(await tried(ann, PASS)).toBe('accepted');
      expect(await tried(ann, { ...PASS, round: 1 })).toBe('422 idempotency-key-reused');
      expect(await tried(bob, PASS)).toBe('accepted');
    });

    it('lets one of two moves at one version through', async () => {
      const match = await pair(ann, bob, { game: 'rpsls' });
      const answers = await Promise.all(
        [ann, bob].map((caller) => edge.move(caller, match, ROCK, { ifVersion: match.version })),
      );
      expect(answers.map(outcome).sort()).toEqual(['409 version-conflict', 'accepted']);
    });

    it.each([
      ['their token is replaced', ({ id }) => ['POST', `/v1/players/${id}/token`]],
      ['they are suspended', ({ id }) => ['PATCH', `/v1/players/${id}`, { suspended: true }]],
      ['they are erased', ({ id }) => ['DELETE', `/v1/players/${id}`]],
      ['the match is hidden', (_, { id }) => ['PATCH', `/v1/matches/${id}`, { hidden: true }]],
    ])('drops a spectator at another server when %s', async (_, request) => {
      const [spectator, match] = [await signUp(other), await start(PUBLIC)];
      const watch = await edge.follow(spectator, match);
      await watch.reaches(match);
      await operator(one).ok(...request(spectator, match));
      await watch.cutShort();
      await bob.at(other).act(match, 'resign');
      expect(watch.events()).toHaveLength(match.version);
    });
  });

  it.each([
    ['a card that is not held', { type: 'play', cardId: 'nothing' }],
    ['a past round', { ...PASS, round: 2 }],
    ['an unknown type', { type: 'dance' }],
    ['an unknown field', { ...PASS, loudly: true }],
    ['a list', [PASS]],
    ['a NUL', { type: 'play', cardId: '\0' }],
    ['deep nesting', { ...PASS, deep: JSON.parse('['.repeat(40) + ']'.repeat(40)) }],
    ['a long key', PASS, { key: 'k'.repeat(256) }],
    ['a past version', PASS, { ifVersion: 1 }],
  ])('gives one problem document on both edges for %s', async (_, move, options = {}) => {
    const match = await start();
    const answer = await REST.move(ann, match, move, options);
    expect(answer.problem.status).toBeLessThan(500);
    expect(await SOCKET.move(ann, match, move, options)).toEqual(answer);
  });
});
