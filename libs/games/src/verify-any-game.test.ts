// Format 3: any number of seats, ranks, banks and draws. Each forgery has its chain made again.
import { readFileSync } from 'node:fs';
import { gwent } from '#gwent';
import { chanceKeyOf, drawnSeat, exportOf } from '#match';
import { rpsls } from '#rpsls';
import dominoes from '../../../examples/dominoes.js';
import hiddenWord from '../../../examples/hidden-word.js';
import liarsDice from '../../../examples/liars-dice.js';
import shutTheBox from '../../../examples/shut-the-box.js';
import { rechained } from '../../../test/support/forgeries.js';
import { tableOf } from '../../../test/support/own-games.js';
import { players, START, Table } from '../../../test/support/rules.js';
import { explain, verifySigned } from './verify.js';

const games = [dominoes, hiddenWord, liarsDice, shutTheBox];
const fileOf = ({ match, log }) => JSON.parse(JSON.stringify(exportOf(match, log)));
const checked = (file, kept) => verifySigned(file, { games, ...kept });
const explained = async (file, kept) =>
  explain(await checked(file, { receipt: file.events.at(-1).hash, ...kept }));
const first = (events, type) => events.find((event) => event.type === type);
const time = (milliseconds) => new Date(START + milliseconds).toISOString();

/** A number is so many milliseconds passing, and anything else is an action that must be allowed. */
function after(table, ...actions) {
  for (const action of actions) {
    if (typeof action === 'number') table.now += action;
    else if (typeof table.act(action) === 'string') throw new Error(`${action.type} was refused.`);
  }
  return fileOf(table);
}
const resign = (seat) => ({ type: 'resign', seat });
const offer = (seat) => ({ type: 'offer-draw', seat });
const dice = (plan) => tableOf(liarsDice, { seats: players(3), ...plan });
const guess = (word) => ({ type: 'move', seat: 0, move: { type: 'guess', word } });

const PARTNERS = fileOf(tableOf(dominoes, { seats: players(4) }).playAtRandom('moves'));
const LEFT = after(dice(), resign(1), resign(0));
const AGREED = after(dice(), offer(2), offer(0), offer(1));
const WORD = after(tableOf(hiddenWord, { seats: players(1) }), guess('about'), resign(0));
/** Seat 0 spends 4 of its 10 seconds and gains 2. Seat 1 gets 1.5 of 3 back, and then runs out. */
const BANKS = after(
  new Table(gwent, {
    options: { starter: 0 },
    turnSeconds: null,
    clock: { bankSeconds: 10, incrementSeconds: 2 },
  }),
  ...[4000, { type: 'move', seat: 0, move: { type: 'pass' } }],
  ...[3000, { type: 'give-time-back', milliseconds: 1500 }],
  ...[8500, { type: 'run-out' }],
);

const [ANN, BOB, CAT] = players(3);
const OPEN = { type: 'open' };
const join = ({ id }, entropy) => ({ type: 'join', playerId: id, entropy });
const waiting = (plan) => dice({ seats: [ANN, OPEN, OPEN], entropy: 'Ann', ...plan });

/** The seed draws one of three seats, and its creator sits so many seats on from that. */
function drawn(shift) {
  const host = (drawnSeat({ seed: '5eed'.repeat(16), entropy: 'Ann' }, 3) + shift) % 3;
  const seats = [OPEN, OPEN].toSpliced(host, 0, ANN);
  const table = dice({ seats, host, seatDrawn: true, entropy: 'Ann' });
  return after(table, join(BOB), join(CAT), resign(0), resign(1));
}

it('agrees with the published test vector for a drawn seat, and for three seats', () => {
  const page = readFileSync('docs/log-format.md', 'utf8');
  const vector = (name) => new RegExp(`^${name} {2,}(.*)$`, 'm').exec(page)[1];
  const [seed, [entropy]] = ['example', JSON.parse(vector('entropy'))];
  expect(String(drawnSeat({ seed, entropy }, 8))).toBe(vector('its seat of 8'));
  const [creators, , lasts] = JSON.parse(vector('three seats'));
  const table = waiting({ seed, entropy: creators });
  after(table, join(BOB), join(CAT, lasts));
  expect(chanceKeyOf(table.match.setup)).toBe(vector('their key'));
});

describe('an honest match is told', () => {
  it('with "you" in small letters within a sentence', async () => {
    const { outcome } = explain(await checked(LEFT), ['You', 'Bob', 'Cat']);
    expect(outcome).toContain('Cat is 1st, you are 2nd (left)');
  });

  it('with both partners as winners, and each score', async () => {
    const { ranks, scores, text } = PARTNERS.events.at(-1).data;
    const [won, lost] = ranks[0] === 1 ? [0, 1] : [1, 0];
    expect((await explained(PARTNERS)).outcome).toBe(
      `Seat ${won} and Seat ${won + 2} won in play ("${text}"). ` +
        `Seat ${won} is 1st (score ${scores[won]}), Seat ${won + 2} is 1st (score ${scores[won]}), ` +
        `Seat ${lost} is 2nd (score 0) and Seat ${lost + 2} is 2nd (score 0).`,
    );
  });

  it.each([
    [
      LEFT,
      'Seat 2 won by resignation. Seat 2 is 1st, Seat 0 is 2nd (left) and Seat 1 is 3rd (left).',
    ],
    [AGREED, 'The match was drawn by agreement. Seat 0 is 1st, Seat 1 is 1st and Seat 2 is 1st.'],
    [
      after(dice(), resign(0), offer(1), offer(2)),
      'The match was drawn by agreement. Seat 1 is 1st, Seat 2 is 1st and Seat 0 is 3rd (left).',
    ],
    [WORD, 'Seat 0 lost by resignation.'],
    [BANKS, 'Seat 0 won on time.'],
  ])('by its ranks (%#)', async (file, outcome) => {
    expect(await explained(file)).toMatchObject({ vouched: true, outcome });
  });

  it("with the time that was given back, as the server's word", async () => {
    expect(BANKS.events.findLast(({ type }) => type === 'TurnChanged').data.banks).toEqual([
      8000, 8500,
    ]);
    expect(await checked(BANKS)).toMatchObject({ timeGivenBack: 1500 });
    expect((await explained(BANKS)).notProved.join()).toMatch(/gave 1.5 seconds .*server's word/);
    expect((await explained(LEFT)).notProved.join()).not.toMatch(/back/);
  });

  it('with a seat that the seed drew', async () => {
    expect((await explained(drawn(0))).proved[0]).toMatch(/creator's seat and the deal follow/);
  });
});

describe('a forged log', () => {
  const end = (change) => (events) => change(events.at(-1).data);
  const lastTurn = (events) => events.findLast(({ type }) => type === 'TurnChanged').data;
  const without = (seat) => (events) => {
    const at = events.findIndex(({ type, data }) => type === 'DrawOffered' && data.seat === seat);
    events.splice(at, 2);
    for (const event of events.slice(at))
      Object.assign(event, { version: event.version - 2, step: event.step - 1 });
  };

  // prettier-ignore
  it.each([
    ['a wrong rank', PARTNERS, end((data) => (data.ranks[2] = 3)), /ranks.2 should be/],
    ['a wrong score', PARTNERS, end((data) => data.scores[1]++), /scores.1 should be/],
    ['a wrong text', PARTNERS, end((data) => (data.text = 'Won')), /text should be/],
    ['no ranks', PARTNERS, end((data) => delete data.ranks), /ranks should be a list/],
    ['other teams', PARTNERS, ([{ data }]) => (data.teams = [0, 0, 1, 1]), /teams.1 should be 1/],
    ['an early leaver above a later one', LEFT, end((data) => (data.ranks = [3, 2, 1])), /ranks.0 should be 2/],
    ['a wrong bank', BANKS, (events) => lastTurn(events).banks[0]++, /banks.0 should be 8000/],
    ['a wrong deadline', BANKS, (events) => (lastTurn(events).deadline = time(14_000)), /deadline should be/],
    ['an early timeout', BANKS, (events) => events.slice(-2).forEach((event) => (event.at = time(15_499))), /refuse this TurnTimedOut/],
    ['more time given back than has passed', BANKS, (events) => (first(events, 'TimeGivenBack').data.milliseconds = 3001), /refuse this TimeGivenBack/],
    ['a draw that not all agreed to', AGREED, without(0), /rules give TurnChanged/],
    ['an offer from a seat that is not there', AGREED, (events) => (first(events, 'DrawOffered').data.seat = 3), /refuse this DrawOffered/],
    ['a move that the game turns down', WORD, (events) => (first(events, 'MoveMade').data.move.word = 'zzzzz'), /refuse this MoveMade: illegal-move/],
  ])('is broken by %s', async (_, honest, change, reason) => {
    expect((await checked(honest)).status).toBe('holds');
    expect(await checked(rechained(honest, change))).toMatchObject({
      status: 'broken',
      reason: expect.stringMatching(reason),
    });
  });

  it.each([games, []].map((some) => [some]))(
    'is broken by a seat that the seed did not draw, with or without the rules (%#)',
    async (some) => {
      const options = { games: some, evenWithoutRules: true };
      expect((await verifySigned(drawn(0), options)).status).not.toBe('broken');
      expect(await verifySigned(drawn(1), options)).toMatchObject({
        kind: 'wrong-deal',
        version: 1,
      });
    },
  );

  it.each([1, 7])(
    'is broken by a join to seat %i, which is not open, without the rules',
    async (seat) => {
      const honest = after(waiting(), join(BOB, 'Bob'), join(CAT, 'Cat'), resign(0), resign(1));
      const forged = rechained(honest, (events) => (events[2].data.seat = seat));
      expect(await verifySigned(forged, { evenWithoutRules: true })).toMatchObject({
        kind: 'log',
        version: 3,
      });
    },
  );
});

describe.each([1, 2])('a log that began in format %i', (formatVersion) => {
  const old = () =>
    new Table(rpsls, { formatVersion, ...(formatVersion === 2 && { entropy: 'Ann' }) });
  const honest = after(old(), resign(1));
  const created = (fields) => (events) => Object.assign(events[0].data, fields);

  it('is raised to format 3 by an offer of a draw', async () => {
    const raised = after(old(), offer(0), offer(1));
    expect([raised.events[0].data.formatVersion, raised.formatVersion]).toEqual([formatVersion, 3]);
    expect(await checked(raised)).toMatchObject({ result: { reason: 'agreed', ranks: [1, 1] } });
    expect(await checked({ ...raised, formatVersion })).toMatchObject({ status: 'broken' });
  });

  // prettier-ignore
  it.each([
    ['ranks', (events) => (events.at(-1).data.ranks = [1, 2]), /ranks should be absent/],
    ['banks', (events) => (first(events, 'TurnChanged').data.banks = [1, 1]), /banks should be absent/],
    ['a clock', created({ turnSeconds: null, clock: { bankSeconds: 60, incrementSeconds: 0 } }), /began in format/],
    ['teams', created({ teams: [0, 1] }), /began in format/],
    ['a host', created({ host: 1, invitation: true }), /began in format/],
    ['time given back', (events) => Object.assign(events.at(-2), { type: 'TimeGivenBack', data: { milliseconds: 1 } }), /refuse this TimeGivenBack/],
    ['an offer of a draw', (events) => (events.at(-2).type = 'DrawOffered'), /format is not the export's/],
    ['a later format in its export', (_, file) => (file.formatVersion = 3), /format is not the export's/],
  ])('cannot have %s', async (_, change, reason) => {
    expect(await checked(honest)).toMatchObject({ result: { ranks: [1, 2] } });
    expect(await checked(rechained(honest, change))).toMatchObject({
      status: 'broken',
      reason: expect.stringMatching(reason),
    });
  });
});

describe('a player of three', () => {
  const file = after(
    waiting(),
    ...[join(CAT, 'gone'), { type: 'cancel', seat: 1 }, join(BOB, 'Bob'), join(CAT, 'Cat')],
    ...[resign(0), resign(1)],
  );
  const { seedCommitment } = file.events[0].data;
  const kept = (seat, text, seen) => ({
    seedCommitment,
    entropy: { seat, text },
    firstHash: seen && file.events[seen - 1].hash,
  });

  it.each([
    ['created it', kept(0, 'Ann'), /joined or left after you.*took the last seat/],
    ['joined before another', kept(1, 'Bob', 3), /joined or left after you/],
    ['came last, but had not seen the join before', kept(2, 'Cat', 3), /all who came before you/],
    ['came last, and gives the hash of their own join', kept(2, 'Cat', 5), /all who came before/],
    ['gave their seat back', kept(1, 'gone', 1), /gave your seat back/],
  ])('is not told that nobody could choose the deal, if they %s', async (_, held, doubt) => {
    const { proved, notProved } = await explained(file, held);
    expect(proved.join()).not.toContain('came last');
    expect(notProved.join()).toMatch(doubt);
  });

  it('is told so if they came last, and had seen all before', async () => {
    const terms = { ...file.events[0].data, seats: [ANN, BOB, OPEN], status: 'waiting' };
    const { proved } = await explained(file, { ...kept(2, 'Cat', 4), terms });
    expect(proved.join()).toMatch(/every player's entropy.*yours came last.*not choose the deal/);
  });

  it("catches a change to an earlier joiner's entropy, by the hash that they saw", async () => {
    const other = after(
      waiting(),
      ...[join(CAT, 'gone'), { type: 'cancel', seat: 1 }, join(BOB, 'Eve'), join(CAT, 'Cat')],
      ...[resign(0), resign(1)],
    );
    expect(await checked(other, kept(2, 'Cat', 4))).toMatchObject({ kind: 'rewritten' });
  });
});

describe('terms that were kept for two seats', () => {
  const seats = [ANN, OPEN];
  const file = (host) =>
    after(
      new Table(rpsls, { seats: host ? seats.toReversed() : seats, host }),
      join(BOB),
      resign(0),
    );
  const usual = { game: 'rpsls', turnSeconds: 60 };

  it.each([
    ['a creator', { ...usual, opponent: OPEN }],
    ['a joiner', { ...usual, opponent: ANN, seat: 1, shown: true }],
    ['the guest of a rematch', { ...usual, opponent: ANN, seat: 1, shown: false, swapped: false }],
    ['one who read the match', { ...usual, seats, status: 'waiting' }],
  ])('by %s mean that the creator had seat 0', async (_, terms) => {
    expect(await checked(file(0), { terms })).toMatchObject({ kept: { terms: 'whole' } });
    expect(await checked(file(1), { terms })).toMatchObject({ kind: 'other-terms' });
  });

  it('as a body that asks for seat 1 are those of a creator', async () => {
    const terms = { ...usual, opponent: OPEN, seat: 1 };
    expect(await checked(file(1), { terms })).toMatchObject({ kept: { terms: 'whole' } });
    expect(await checked(file(0), { terms })).toMatchObject({ kind: 'other-terms' });
  });
});
