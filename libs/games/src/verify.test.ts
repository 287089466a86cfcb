import fc from 'fast-check';
import { gwent } from '#gwent';
import { canonicalJson, commitmentTo, exportOf, hashEvent, Rulebook } from '#match';
import { rpsls } from '#rpsls';
import { computer, GUEST, HOST, player, START, Table } from '../../../test/support/rules.js';
import { BUILT_IN } from './games.js';
import { verify } from './verify.js';

const exported = ({ match, log }) => JSON.parse(JSON.stringify(exportOf(match, log)));

function ended(table, action, wait = 0) {
  table.now += wait;
  table.act(action);
  return exported(table);
}
const open = () => new Table(rpsls, { seats: [player(HOST), { type: 'open' }] });
const joined = open();
joined.act({ type: 'join', playerId: GUEST });

const HONEST = [
  exported(new Table(gwent, { seats: [player(HOST), computer()] }).playAtRandom('a')),
  exported(
    new Table(gwent, {
      options: { decks: ['swarm', 'tempest'], abilities: 'on-entry' },
    }).playAtRandom('b'),
  ),
  exported(joined.playAtRandom('c')),
  ended(new Table(gwent).playAtRandom('d', 3), { type: 'resign', seat: 1 }),
  ended(new Table(rpsls).playAtRandom('e', 3), { type: 'run-out' }, 60_000),
  ended(open(), { type: 'run-out' }, 86_400_000),
  ended(new Table(rpsls, { invitation: true }), { type: 'cancel', seat: 1 }),
];

it.each(HONEST.map((file) => [file.events.at(-1).data.reason, file]))(
  'holds for an honest match that was %s',
  (_, file) => {
    expect(verify(file, { receipt: file.events[0].hash.toUpperCase() })).toMatchObject({
      status: 'holds',
      version: file.events.length,
      receiptVersion: 1,
    });
  },
);

/** As a forger who knows the seed would. */
function rechained(file) {
  let hash = '';
  const events = file.events.map((event, index) => {
    const renumbered = { ...event, version: index + 1 };
    return { ...renumbered, hash: (hash = hashEvent(file.seed, hash, renumbered)) };
  });
  return { ...file, events };
}

it('holds an unlisted seat only in format 3', () => {
  const seats = [player(HOST), { type: 'open', listed: false }];
  const file = ended(new Table(rpsls, { seats }), { type: 'cancel', seat: 0 });
  expect([file.formatVersion, verify(file).status]).toEqual([3, 'holds']);
  for (const formatVersion of [1, 2]) {
    file.events[0].data.formatVersion = formatVersion;
    expect(verify(rechained({ ...file, formatVersion })).status).toBe('broken');
  }
});

/** The judge: at each step it tries every action that there is, and reads nothing from the events. */
function isLegalMatch({ matchId, seed, events }) {
  let table;
  try {
    const { data, at } = events[0];
    const plan = {
      ...data,
      id: matchId,
      seed,
      seedChosen: !data.rated && !data.invitation && data.seats[1].type !== 'open',
    };
    const fit = (seat) =>
      ({ player: /^[\da-f-]{36}$/.test(seat.id), computer: true, open: true })[seat.type];
    if (
      Date.parse(at) !== START ||
      !data.seats.every(fit) ||
      !/^(private|public)$/.test(data.visibility)
    )
      return false;
    table = new Table(new Rulebook(BUILT_IN).of(data), plan);
  } catch {
    return false;
  }
  const isPrefix = ({ log }) =>
    log.every((event, index) => canonicalJson(event) === canonicalJson(events[index]));
  while (table && isPrefix(table) && table.log.length < events.length) {
    const { game, match, log } = table;
    const actions = [
      ...table.toMove.flatMap((seat) =>
        game.legalMoves(match.progress.board, seat).map((move) => ({ type: 'move', seat, move })),
      ),
      ...[0, 1].flatMap((seat) => ['resign', 'cancel'].map((type) => ({ type, seat }))),
      ...[{ type: 'run-out' }, { type: 'join', playerId: GUEST }],
    ];
    const now = Date.parse(events[log.length].at) || 0;
    const fork = () =>
      Object.assign(Object.create(Table.prototype), {
        game,
        match,
        now,
        log: [...log],
        states: [],
      });
    table = actions
      .map((action) => [fork(), action])
      .find(
        ([next, action]) =>
          Array.isArray(next.act(action)) &&
          canonicalJson(next.log.slice(log.length)) ===
            canonicalJson(events.slice(log.length, next.log.length)),
      )?.[0];
  }
  return (
    Boolean(table) && isPrefix(table) && /finished|cancelled/.test(table.match.progress.status)
  );
}

function leaves(value) {
  return Object.entries(value).flatMap(([key, item]) =>
    typeof item === 'object' && item ? leaves(item) : [[value, key]],
  );
}

const TAMPERINGS = {
  drop: (events, at) => events.splice(at, 1),
  repeat: (events, at) => events.splice(at, 0, events[at]),
  swap: (events, at, other) =>
    ([events[at], events[other % events.length]] = [events[other % events.length], events[at]]),
  change(events, at, choice) {
    const all = leaves(events[at]);
    const [holder, key] = all[choice % all.length];
    const value = holder[key];
    holder[key] = {
      number: value === 1 ? 0 : value + 1,
      boolean: !value,
      string: `${value}x`,
      object: 'x',
    }[typeof value];
  },
};

it('rejects every tampered log that is not itself a legal match, and a receipt rejects the rest', () => {
  const outcomes = { legal: 0, illegal: 0 };
  const choices = [
    fc.constantFrom(...HONEST),
    fc.constantFrom(...Object.values(TAMPERINGS)),
    fc.nat(),
    fc.nat(),
    fc.boolean(),
  ];
  fc.assert(
    fc.property(...choices, (honest, tamper, place, choice, rechain) => {
      let file = JSON.parse(JSON.stringify(honest));
      tamper(file.events, place % file.events.length, choice);
      if (rechain) file = rechained(file);
      const count = Math.max(file.events.length, honest.events.length);
      const changed = [...Array(count).keys()].find(
        (index) => canonicalJson(file.events[index]) !== canonicalJson(honest.events[index]),
      );
      if (changed === undefined) return;

      const legal = rechain && isLegalMatch(file);
      outcomes[legal ? 'legal' : 'illegal']++;
      const verdict = verify(file);
      expect(verdict.status === 'holds').toBe(legal);
      if (!rechain) expect(verdict.version).toBe(changed + 1);
      if (!legal) return;
      expect(verify(file, { receipt: honest.events[changed].hash }).status).toBe('broken');
      expect(verify(file, { receipt: honest.events.at(-1).hash }).status).toBe('broken');
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(outcomes.legal).toBeGreaterThan(0);
  expect(outcomes.illegal).toBeGreaterThan(500);
});

it('says how far a receipt reaches into a log whose ending was rewritten', () => {
  const [honest, forged] = [0, 1].map((seat) => ended(new Table(rpsls), { type: 'resign', seat }));
  expect(verify(forged, { receipt: honest.events[3].hash })).toMatchObject({
    status: 'holds',
    receiptVersion: 4,
    version: 6,
  });
  expect(verify(forged, { receipt: honest.events[4].hash })).toMatchObject({
    status: 'broken',
    version: null,
  });
});

it.each([
  [
    'a wrong score',
    0,
    (events) => events.find(({ type }) => type === 'RoundEnded').data.totals[0]++,
    /data.totals.0 should be/,
  ],
  ['a stacked deck', 0, (events) => events[3].data.cardIds.reverse(), /DeckShuffled here/],
  ['another seed', 0, (_, file) => (file.seed = 'other'), /committed/],
  ['no closing event', 3, (events) => events.splice(-2), /ends here/],
  [
    'an early timeout',
    4,
    (events) => events.slice(-2).forEach((event) => (event.at = events.at(-3).at)),
    /refuse this TurnTimedOut/,
  ],
  [
    'a clock on a computer',
    3,
    (events) => Object.assign(events[0].data, { rated: false, seats: [computer(), computer()] }),
    /deadline should be null/,
  ],
  [
    'an open seat that declines',
    5,
    (events) => (events[1].data.reason = 'declined'),
    /Nobody was invited/,
  ],
  [
    'a chosen seed in a rated match',
    3,
    (events, file) =>
      Object.assign(events[0].data, { seed: (file.seed = 'x'), seedCommitment: commitmentTo('x') }),
    /32 bytes/,
  ],
  [
    'one player in both seats',
    3,
    (events) => (events[0].data.seats[1].id = HOST.toUpperCase()),
    /lower case/,
  ],
  [
    'an endless level',
    0,
    (events) => (events[0].data.seats[1].level = 'x'.repeat(1e6)),
    /at most 40/,
  ],
  [
    'endless options',
    0,
    (events) => (events[0].data.options.decks[0][0].effects = Array(200_000).fill(0)),
    /more than any request/,
  ],
])('names %s, although the chain has been recomputed', (_, index, tamper, reason) => {
  const file = JSON.parse(JSON.stringify(HONEST[index]));
  tamper(file.events, file);
  expect(verify(rechained(file))).toMatchObject({
    status: 'broken',
    reason: expect.stringMatching(reason),
  });
});

it('gives a verdict, and never throws, whatever stands in place of any field', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...HONEST.slice(2)),
      fc.nat(),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant('\ud800')),
      (honest, choice, junk) => {
        const file = JSON.parse(JSON.stringify(honest));
        const [holder, key] = leaves(file)[choice % leaves(file).length];
        fc.pre(holder[key] !== junk);
        holder[key] = junk;
        expect(verify(file).status).toMatch(/broken|unreadable/);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
