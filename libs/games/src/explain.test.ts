import { gwent } from '#gwent';
import { exportOf } from '#match';
import { rpsls } from '#rpsls';
import { HONEST, KEYS, RECEIPT, rechained, server } from '../../../test/support/forgeries.js';
import { Table } from '../../../test/support/rules.js';
import { exportedTournament } from '../../../test/support/tournament-export.js';
import { Hall } from '../../../test/support/tournament.js';
import { explain, explainTournament, verifySigned, verifyTournament } from './verify.js';

const explained = async (file, kept, names) => explain(await verifySigned(file, kept), names);
const fileOf = ({ match, log }) => JSON.parse(JSON.stringify(exportOf(match, log)));

describe('a log whose winner was changed, and which was hashed again', () => {
  const forged = rechained(HONEST, (events) => {
    events.at(-2).data.seat = 0;
    Object.assign(events.at(-1).data, { winner: 1, ranks: [2, 1] });
  });

  it.each([
    ['no signature', forged, {}],
    ['a signature that nobody checked', server.signed(forged), {}],
    ['a receipt from before the change', forged, { receipt: HONEST.events.at(-3).hash }],
    ['all that was kept of the deal', forged, { entropy: { seat: 0, text: 'Ann' } }],
  ])('only agrees with itself, with %s', async (_, file, kept) => {
    expect((await verifySigned(file, kept)).status).toBe('holds');
    expect(await explained(file, kept)).toMatchObject({
      heading: expect.stringContaining('only agrees with itself'),
      vouched: false,
      outcome: 'Seat 1 won by resignation, if this log is to be believed.',
    });
  });
});

it.each([
  ['a good signature', server.signed(HONEST), { keys: KEYS }],
  ['the last hash', HONEST, { receipt: HONEST.events.at(-1).hash }],
  ['the last receipt', HONEST, { receipt: RECEIPT }],
])('says that a match holds with %s, and who won', async (_, file, kept) => {
  expect(await explained(file, kept, ['Ann', 'Bob'])).toMatchObject({
    heading: 'This match holds.',
    vouched: true,
    outcome: 'Ann won by resignation.',
  });
});

describe('a match that nobody won', () => {
  const signed = (table) => explained(server.signed(fileOf(table)), { keys: KEYS });
  const after = (plan, action) => {
    const table = new Table(gwent, plan);
    table.act(action);
    return table;
  };

  it('may be a draw', async () => {
    const table = new Table(rpsls, { options: { rounds: 1 } });
    for (const seat of [0, 1])
      table.act({ type: 'move', seat, move: { type: 'throw', shape: 'rock' } });
    expect((await signed(table)).outcome).toBe('The match was drawn in play.');
  });

  it('may have been declined, which the rules allow', async () => {
    const { outcome, notProved } = await signed(
      after({ invitation: true }, { type: 'cancel', seat: 1 }),
    );
    expect(outcome).toMatch(/declined, so nobody won/);
    expect(notProved.join()).not.toContain("server's word");
  });

  it.each([true, false])("is called off on the server's word (waiting: %s)", async (invitation) => {
    const { outcome, proved, notProved } = await signed(
      after({ invitation }, { type: 'call-off', reason: 'called-off' }),
    );
    expect(outcome).toBe('The match was called off by the server, so nobody won.');
    expect(proved.join()).not.toMatch(/cancelled|called off/);
    expect(notProved.join()).toContain("server's word");
  });
});

describe('a tournament', () => {
  const knockout = () => new Hall('knockout', 4).start();
  const whole = verifyTournament(exportedTournament(knockout()));

  it('holds if its matches are signed, and names its winner', () => {
    const { seed } = whole.tournament.standings[0];
    expect(explainTournament(whole, true)).toMatchObject({
      heading: 'This tournament holds.',
      vouched: true,
      outcome: `Entrant ${seed} won the tournament.`,
    });
  });

  it.each([
    ['no signature was checked', false, () => null],
    ['a match was never started', true, (hall) => hall.play({ type: 'not-started' })],
    ['a player left', true, (hall) => hall.withdraw(2)],
    ['it was cancelled', true, (hall) => hall.act({ type: 'cancel' })],
  ])('only agrees with itself if %s', (_, signed, mishap) => {
    const hall = knockout();
    mishap(hall);
    expect(explainTournament(verifyTournament(exportedTournament(hall)), signed)).toMatchObject({
      heading: expect.stringContaining('only agrees with itself'),
      vouched: false,
    });
  });
});
