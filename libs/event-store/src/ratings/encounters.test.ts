import party from '../../../../test/support/games/party.mjs';
import { tableOf } from '../../../../test/support/own-games.js';
import { players } from '../../../../test/support/rules.js';
import { encountersIn } from './encounters.js';

it.each([
  [60_000, [0, 1, 2, 3]],
  [60_001, [0, 2, 3]],
])(
  'of one who joined %i ms before the start and never moved, rates seats %j',
  async (ms, rated) => {
    const seats = players(4);
    const table = tableOf(party, { seats, invitation: true });
    const join = (seat) => table.act({ type: 'join', playerId: seats[seat].id });
    join(1);
    table.now += ms;
    [2, 3].forEach(join);
    table.move(0, { type: 'pick', number: 1 });
    table.now += 60_000;
    table.act({ type: 'run-out' });
    const { match, log } = table.playAtRandom('any');

    const deeds = log.filter(
      ({ step, type }, at) => step > log[at - 1]?.step || type === 'MatchEnded',
    );
    const answers = [[{ id: match.id, setup: log[0].data }], deeds];
    const [encounter] = await encountersIn({ run: async () => answers.shift() }, [match.id]);
    expect(encounter.rated).toEqual(rated);
  },
);
