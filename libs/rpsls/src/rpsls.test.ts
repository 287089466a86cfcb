import fc from 'fast-check';
import { fold, Rulebook, seatViewer, viewEvent } from '#match';
import { START, Table } from '../../../test/support/rules.js';
import { Forma, Mano, Resultado } from './mano.js';
import { rpsls } from './rpsls.js';

const FORMAS = {
  rock: Forma.PIEDRA,
  paper: Forma.PAPEL,
  scissors: Forma.TIJERA,
  lizard: Forma.LAGARTO,
  spock: Forma.SPOCK,
};
const VERDICTS = [
  ...['scissors cuts paper', 'paper covers rock', 'rock crushes lizard', 'lizard poisons spock'],
  ...['spock smashes scissors', 'scissors decapitates lizard', 'lizard eats paper'],
  ...['paper disproves spock', 'spock vaporizes rock', 'rock crushes scissors'],
];
const PAIRS = [
  ...Object.keys(FORMAS).map((shape) => [shape, shape, Resultado.EMPATA, null, null]),
  ...VERDICTS.flatMap((verdict) => {
    const [stronger, , weaker] = verdict.split(' ');
    return [
      [stronger, weaker, Resultado.GANA, 0, verdict],
      [weaker, stronger, Resultado.PIERDE, 1, verdict],
    ];
  }),
];

const throwOf = (shape) => ({ type: 'throw', shape });
function played(rounds, ...pairs) {
  const table = new Table(rpsls, { options: { rounds } });
  for (const pair of pairs)
    pair.split(' ').forEach((shape, seat) => table.move(seat, throwOf(shape)));
  return table;
}

it.each(PAIRS)(
  '%s against %s is %s, by hand and in a match',
  (first, second, resultado, winner, verdict) => {
    expect(new Mano(FORMAS[first]).jugarContra(new Mano(FORMAS[second]))).toBe(resultado);
    const table = played(1, `${first} ${second}`);
    expect(table.view().rounds).toEqual([{ shapes: [first, second], winner, verdict }]);
    expect(table.result).toMatchObject({ winner, reason: 'played' });
  },
);

it('refuses to make a Mano of anything but a Forma', () => {
  expect(() => new Mano('constructor')).toThrow('Forma.PIEDRA');
});

const [WIN, LOSS, TIE] = ['paper rock', 'rock paper', 'rock rock'];
it.each([
  [
    'ends once the leader cannot be caught',
    3,
    [WIN, WIN],
    { winner: 0, reason: 'played', ranks: [1, 2] },
  ],
  ['goes on while the leader can be equalled', 3, [WIN, TIE], undefined],
  ['counts ties as rounds', 3, [TIE, TIE, LOSS], { winner: 1, reason: 'played', ranks: [2, 1] }],
  ['draws on equal scores', 2, [WIN, LOSS], { winner: null, reason: 'played', ranks: [1, 1] }],
])('%s', (_, rounds, pairs, result) => {
  expect(played(rounds, ...pairs).result).toEqual(result);
});

it('takes one throw a round from a seat, and leaves the other its deadline', () => {
  const table = played(3);
  table.now = START + 20_000;
  expect(table.move(1, throwOf('rock')).at(-1)).toEqual({
    type: 'TurnChanged',
    toMove: [0],
    deadline: '2030-01-01T00:01:00.000Z',
  });
  expect(table.move(1, throwOf('paper'))).toBe('not-your-turn');
  expect(table.move(0, throwOf('rock')).at(-1)).toMatchObject({
    toMove: [0, 1],
    deadline: '2030-01-01T00:01:20.000Z',
  });
});

it.each([
  [[], null],
  [['rock'], 0],
])('gives a timeout after the throws %j to %s', (pairs, winner) => {
  const table = played(3, ...pairs);
  table.now = START + 60_000;
  table.act({ type: 'run-out' });
  expect(table.result).toMatchObject({ winner, reason: 'timeout' });
});

it.each([1, null])('shows viewer %s the same whatever seat 0 has thrown', (seat) => {
  const seen = Object.keys(FORMAS).map((shape) => {
    const table = played(3, shape);
    return JSON.stringify([
      table.view(seat),
      table.log.map((event) => viewEvent(rpsls, event, seatViewer(seat)).data),
    ]);
  });
  expect(new Set(seen).size).toBe(1);
  expect(played(3, 'spock').view(0)).toMatchObject({ thrown: [true, false], yourShape: 'spock' });
});

it('ends every match within its rounds, in the state that its log folds to', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.uuid(), (rounds, seed) => {
      const table = played(rounds).playAtRandom(seed, rounds * 2);
      expect(table.result.reason).toBe('played');
      expect(fold(new Rulebook([rpsls]), table.log)).toEqual(table.match);
    }),
    { seed: 1, numRuns: 30 },
  );
});
