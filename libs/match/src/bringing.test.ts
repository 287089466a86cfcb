import { createHmac } from 'node:crypto';
import { BUILT_IN, verify } from '#games';
import { GUEST, HOST, player, START, Table } from '../../../test/support/rules.js';
import { sealed } from './chain.js';
import { exportOf } from './proof/export.js';
import { chanceKeyOf } from './setup.js';

const [gwent, full] = ['gwent', 'gwent-full'].map((id) => BUILT_IN.find((game) => game.id === id));
const loadouts = Object.values(full.decks.ready).map((deck) => full.decks.check(deck).loadout);
const OPEN = [player(HOST), { type: 'open' }];

function joined(game, plan, brought) {
  const table = new Table(game, { seats: OPEN, ...plan });
  table.act({ type: 'join', playerId: GUEST, ...brought });
  return table;
}
const played = (table) => structuredClone(exportOf(table.playAtRandom('moves').match, table.log));

/** As a forger who has the seed would: with every hash made afresh. */
function rechained(file) {
  const events = [];
  for (const event of file.events) events.push(sealed(file.seed, events.at(-1)?.hash ?? '', event));
  return { ...file, events };
}

describe('entropy', () => {
  it('is mixed with the seed as the reference says', () => {
    const hmac = createHmac('sha256', 'example').update('gemfall/entropy/["a",null]');
    const setup = { seed: 'example', seats: [{}, {}] };
    expect(chanceKeyOf({ ...setup, entropy: 'a' })).toBe(hmac.digest('hex'));
    expect(chanceKeyOf(setup)).toBe('example');
  });

  it('gives another deal for each way of splitting a text between the players', () => {
    const splits = [[], ['ab'], [undefined, 'ab'], ['a', 'b'], ['ab', ''], ['', 'ab'], ['']];
    const hands = splits.map(([first, second]) =>
      JSON.stringify(joined(gwent, { entropy: first }, { entropy: second }).view(0).sides[0].hand),
    );
    expect(new Set(hands).size).toBe(splits.length);
  });

  it('raises a format 1 log to format 2 at the join, which its export has to say', () => {
    const file = played(joined(gwent, { formatVersion: 1 }, { entropy: 'mine' }));
    expect(
      [file.events[0].data, file.events[1].data, file].map((one) => one.formatVersion),
    ).toEqual([1, 2, 2]);
    expect(verify(file).status).toBe('holds');
    expect(verify({ ...file, formatVersion: 1 })).toMatchObject({ status: 'broken', version: 1 });
  });

  it('is not needed for a log to stay in format 1', () => {
    const file = played(joined(gwent, { formatVersion: 1 }, {}));
    expect([file.formatVersion, file.events[1].data]).toStrictEqual([
      1,
      { seat: 1, playerId: GUEST },
    ]);
  });

  it.each([[{}], [{ entropy: 'mine' }]])('leaves a new match in format 3, with %j', (brought) => {
    const file = played(joined(gwent, {}, brought));
    expect([file.events[0].data.formatVersion, file.formatVersion]).toEqual([3, 3]);
    expect(file.events[1].data).toStrictEqual({ seat: 1, playerId: GUEST, ...brought });
    expect(verify(file).status).toBe('holds');
  });

  it.each([
    [1, undefined, 'holds'],
    [1, 'mine', 'broken'],
    [2, undefined, 'broken'],
    [2, 'mine', 'holds'],
  ])("in a log that began in format %i, if the creator's is %s: %s", (format, entropy, status) => {
    const file = played(joined(gwent, { formatVersion: format, entropy }, {}));
    expect(verify(file).status).toBe(status);
  });

  it.each([0, 1])('cannot be changed in event %i, even with the chain made afresh', (index) => {
    const file = played(joined(gwent, { entropy: 'a' }, { entropy: 'b' }));
    expect(verify(rechained(file)).status).toBe('holds');
    file.events[index].data.entropy = 'c';
    expect(verify(rechained(file)).status).toBe('broken');
  });
});

describe('a deck', () => {
  const brought = () => joined(full, { loadouts: [loadouts[0], null] }, { loadout: loadouts[1] });

  it.each([
    ['another deck', ([, { data }]) => (data.loadout = loadouts[2])],
    ['no deck', ([, { data }]) => delete data.loadout],
    ["no creator's deck", ([{ data }]) => delete data.loadouts],
    ['a deck for the open seat', ([{ data }]) => (data.loadouts[1] = loadouts[1])],
    ['a rated match on an unranked deck', ([{ data }]) => (data.loadouts[0].ranked = false)],
    ['decks among the options', ([{ data }]) => (data.options.decks = loadouts.slice(0, 2))],
    ['a billion copies', ([, { data }]) => (data.loadout.cards[0].count = 1e9)],
  ])('cannot be forged: %s', (_, forge) => {
    const file = played(brought());
    expect(verify(file).status).toBe('holds');
    forge(file.events);
    expect(verify(rechained(file)).status).toBe('broken');
  });
});

it('gives both seats one deadline for the redraw', () => {
  const table = new Table(full, { loadouts: loadouts.slice(0, 2), options: { starter: 0 } });
  const deadlineAfter = (seat, move) => {
    table.now += 10_000;
    return Date.parse(table.move(seat, move).at(-1).deadline) - START;
  };
  const redraw = (seat) => ({ type: 'redraw', cardId: table.view(seat).sides[seat].hand[0].id });
  expect(deadlineAfter(0, redraw(0))).toBe(60_000);
  expect(deadlineAfter(0, { type: 'keep' })).toBe(60_000);
  expect(deadlineAfter(1, redraw(1))).toBe(60_000);
  expect(deadlineAfter(1, { type: 'keep' })).toBe(100_000);
});
