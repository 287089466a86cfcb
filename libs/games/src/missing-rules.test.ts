import { KEYS as keys, played, rechained, server } from '../../../test/support/forgeries.js';
import { adapted, stones } from '../../../test/support/own-games.js';
import { exportedTournament } from '../../../test/support/tournament-export.js';
import { Hall } from '../../../test/support/tournament.js';
import { explain, explainTournament, verifySigned, verifySignedTournament } from './verify.js';

const game = adapted(stones);
/** After two moves, seat 1 resigns. */
const UNSIGNED = played({ game, moves: 2 });
const SIGNED = server.signed(UNSIGNED);
const TURNED = rechained(UNSIGNED, (events) =>
  Object.assign(events.at(-1).data, { winner: 1, ranks: [2, 1] }),
);
const withoutRules = (file, more) => verifySigned(file, { evenWithoutRules: true, keys, ...more });
const fetching = (fetchRules, file = SIGNED) => withoutRules(file, { fetchRules });

describe('a match whose rules are not at hand', () => {
  it('is intact if it is signed, and is never said to hold or to be legal', async () => {
    const verdict = await withoutRules(SIGNED, {
      entropy: { seat: 1, text: 'Bob' },
      receipt: UNSIGNED.events[2].hash,
    });
    expect(verdict).toMatchObject({
      status: 'unreadable',
      rest: { game: 'stones', result: { winner: 0 }, left: [1], entropyFrom: [0, 1] },
    });
    const said = explain(verdict, ['Ann', 'Bob']);
    expect(said).toMatchObject({
      heading: 'The log is intact, but was not played again.',
      outcome: "Ann won by resignation, on the server's word.",
      intact: true,
      vouched: false,
    });
    expect(said.proved.join(' ')).toMatch(/chained.*the entropy that you sent.*signed this whole/);
    expect(said.proved.join(' ')).not.toMatch(/rules|deal|legal/);
    expect(said.notProved.join(' ')).toContain('What follows the receipt may have been rewritten');
  });

  it('only agrees with itself if nothing covers its end', async () => {
    expect(explain(await withoutRules(TURNED, { keys: undefined }))).toMatchObject({
      heading: expect.stringContaining('only agrees with itself'),
      outcome: 'Seat 1 won by resignation, if this log is to be believed.',
      intact: false,
    });
  });

  const edited = (change) => {
    const file = structuredClone(SIGNED);
    change(file.events, file);
    return file;
  };
  const resigned = (change) => server.signed(rechained(UNSIGNED, change));
  it.each([
    [
      'a changed move',
      edited((events) => (events.find(({ data }) => data.move).data.move.count = 9)),
      'log',
    ],
    ['a renumbered event', edited((events) => (events[3].version = 9)), 'log'],
    ["another match's event", edited((events) => (events[3].matchId = 'other')), 'log'],
    ['another seed', edited((_, file) => (file.seed = 'other')), 'other-seed'],
    ['another winner under the old signature', { ...TURNED, receipt: SIGNED.receipt }, 'rewritten'],
    ['no signature', TURNED, 'unsigned'],
    ['a winner with no seat', resigned((events) => (events.at(-1).data.winner = 5)), 'log'],
    ['an end with no result', resigned((events) => (events.at(-1).data = {})), 'log'],
    [
      'a second end',
      resigned((events) => events.push({ ...events.at(-1), version: events.length + 1 })),
      'log',
    ],
  ])('is broken by %s', async (_, file, kind) => {
    expect(await withoutRules(file)).toMatchObject({ status: 'broken', kind });
  });

  it('is not called intact if it names a built-in game, whose rules a server must not escape', async () => {
    const fetchRules = () => Promise.resolve({ ...stones, id: 'gwent', rulesVersion: 99 });
    const file = resigned(([{ data }]) => Object.assign(data, { game: 'gwent', rulesVersion: 99 }));
    expect(explain(await fetching(fetchRules, file))).toMatchObject({
      heading: 'The rules were not checked.',
      intact: false,
    });
  });

  it.each([
    ['are of another version', { ...stones, rulesVersion: 2 }],
    ['throw', { ...stones, play: (state) => state.no.field }],
  ])("is not called intact if the verifier's own rules of its game %s", async (_, own) => {
    const verdict = await withoutRules(SIGNED, { games: [own], fetchRules: async () => stones });
    expect([verdict.status, verdict.rest]).toEqual(['unreadable', undefined]);
  });
});

describe('rules that are fetched', () => {
  it('prove a match in full, and are said to come from the server', async () => {
    const asked = [];
    const said = explain(await fetching(async (...which) => asked.push(which) && stones));
    expect([asked, said.vouched]).toEqual([[['stones', 1]], true]);
    expect(said.notProved.join(' ')).toContain('kept to those rules');
  });

  it('catch a false result that the server has signed', async () => {
    expect(await fetching(async () => stones, server.signed(TURNED))).toMatchObject({
      status: 'broken',
      kind: 'log',
    });
  });

  it.each([
    ['do not load', () => Promise.reject(new Error('No network.')), 'No network.'],
    ['are of another version', async () => ({ ...stones, rulesVersion: 2 }), 'other rules'],
    ['throw', async () => ({ ...stones, play: (state) => state.no.field }), 'TypeError'],
  ])('leave the log intact, and say why, if they %s', async (_, fetchRules, cause) => {
    const { intact, notProved } = explain(await fetching(fetchRules));
    expect([intact, notProved[0]]).toEqual([true, expect.stringContaining(cause)]);
    expect(notProved[0]).toContain('no sign of a forgery');
  });
});

describe("a tournament of a game of one's own", () => {
  const cup = (plan) => {
    const hall = new Hall('knockout', 4, { game: 'stones' }).start();
    const file = exportedTournament(hall, { game, ...plan });
    return { ...file, matches: file.matches.map((match) => server.signed(match)) };
  };
  const judged = (file, more) =>
    verifySignedTournament(file, { keys, evenWithoutRules: true, ...more });

  it('is intact without its rules, and holds with those that are fetched, once', async () => {
    const rest = explainTournament(await judged(cup()), true);
    expect(rest).toMatchObject({ intact: true, vouched: false });
    expect(rest.outcome).toMatch(/won the tournament, on the server's word/);
    let fetches = 0;
    const verdict = await judged(cup(), { fetchRules: async () => ++fetches && stones });
    expect([explainTournament(verdict, true).vouched, fetches]).toEqual([true, 1]);
  });

  it("is not called intact if the verifier's own rules are of another version", async () => {
    const verdict = await judged(cup(), { games: [{ ...stones, rulesVersion: 2 }] });
    expect([verdict.status, verdict.rest]).toEqual(['unreadable', undefined]);
  });

  it('is broken without its rules by a missing match, a changed one or an unsigned one', async () => {
    const file = cup();
    const [first, ...others] = file.matches;
    const kindWith = async (...some) =>
      (await judged({ ...file, matches: [...some, ...others] })).kind;
    expect(await kindWith()).toBe('missing-match');
    expect(await kindWith({ ...first, seed: 'other' })).toBe('broken-match');
    expect(await kindWith({ ...first, receipt: undefined })).toBe('broken-match');
  });
});
