import party from '../../../../test/support/games/party.mjs';
import { tableOf } from '../../../../test/support/own-games.js';
import { computer, players } from '../../../../test/support/rules.js';
import { awaitedSeats, chanceKeyOf, entropiesOf, viewerOf, viewEvent } from '../index.js';

const OPEN = { type: 'open' };
const [host, guest, other, stranger] = players(4);
const join = ({ id }, entropy) => ({ type: 'join', playerId: id, entropy });
const mixed = (plan) =>
  tableOf(party, { seats: [OPEN, host, guest, OPEN], host: 1, invitation: true, ...plan });

it('seats a guest where they were invited and others in order, and starts when all have come', () => {
  const table = mixed();
  expect(awaitedSeats(table.match)).toEqual([0, 2, 3]);
  expect(table.act(join(other))).toEqual([{ type: 'PlayerJoined', seat: 0, playerId: other.id }]);
  expect(table.act(join(stranger))[0].seat).toBe(3);
  expect([join(players(5)[4]), join(other), join(host)].map((one) => table.act(one))).toEqual(
    Array(3).fill('seat-taken'),
  );
  expect(table.act(join(guest)).slice(0, 2)).toEqual([
    { type: 'PlayerJoined', seat: 2, playerId: guest.id },
    { type: 'MatchStarted' },
  ]);
});

it('is ended by its creator or a guest, while one who took an open seat only gives it back', () => {
  const cancel = (seat) => {
    const table = mixed();
    table.act(join(other));
    return [table.act({ type: 'cancel', seat }), table.match.seats[0]];
  };
  expect([0, 1, 2, 3].map(cancel)).toEqual([
    [[{ type: 'SeatGivenBack', seat: 0, playerId: other.id }], OPEN],
    [[{ type: 'MatchCancelled', reason: 'withdrawn' }], other],
    [[{ type: 'MatchCancelled', reason: 'declined' }], other],
    ['forbidden', other],
  ]);
});

it('says which of several guests declined', () => {
  const table = tableOf(party, { seats: [host, guest, other], invitation: true });
  expect(table.act({ type: 'cancel', seat: 2 })).toEqual([
    { type: 'MatchCancelled', reason: 'declined', seat: 2 },
  ]);
});

it('keeps the entropy of those who hold the seats, and shows nobody that of an earlier holder', () => {
  const table = mixed({ entropy: 'h' });
  table.act(join(stranger, 'gone'));
  table.act({ type: 'cancel', seat: 0 });
  table.act(join(other, 'o'));
  const key = chanceKeyOf(table.match.setup);
  table.act(join(guest, 'g'));
  expect(entropiesOf(table.match.setup)).toEqual(['o', 'h', 'g', undefined]);
  expect(chanceKeyOf(table.match.setup)).not.toBe(key);
  const seen = (seat) =>
    table.log.flatMap(
      (event) => viewEvent(table.game, event, viewerOf(table.match, seat)).data.entropy ?? [],
    );
  expect([0, 1, 2, null].map(seen)).toEqual([['o'], ['h'], ['g'], []]);
});

it('gives only an open seat to a computer, the last by default, and is then not rated', () => {
  const table = mixed();
  expect(table.match.setup.rated).toBe(true);
  expect(table.act({ type: 'seat-computer', seat: 2, level: 'basic' })).toBe('seat-taken');
  expect(table.act({ type: 'seat-computer', level: 'random' })).toEqual([
    { type: 'ComputerSeated', seat: 3, level: 'random' },
  ]);
  expect([table.match.seats[3], table.match.setup.rated]).toEqual([computer('random'), false]);
});

function visit(table, player) {
  table.act(join(player));
  table.act({ type: 'cancel', seat: 0 });
}

it('takes a player no more once they have given a seat back five times, but still others', () => {
  const table = mixed();
  for (let count = 0; count < 5; count++) visit(table, stranger);
  expect(table.act(join(stranger))).toBe('seat-taken');
  expect(table.act(join(other))[0].type).toBe('PlayerJoined');
});

it('expires once a hundred seats have been given back', () => {
  const table = mixed();
  for (let count = 0; count < 100; count++) {
    expect(table.act({ type: 'run-out' })).toBe('match-not-over');
    visit(table, { id: `visitor-${count}` });
  }
  expect(table.act(join(other))).toBe('seat-taken');
  expect(table.act({ type: 'run-out' })).toEqual([{ type: 'MatchCancelled', reason: 'expired' }]);
});
