import { GameFault, Rulebook } from '#match';
import { rpsls } from '#rpsls';
import { firstStep } from '../../../../test/support/rules.js';
import { MatchWriter } from './match-writer.js';

it('reports a failed move once it has failed for good, so that no call-off overtakes it', async () => {
  const { match } = firstStep(rpsls);
  const fault = new GameFault('rpsls', 'play', new Error('A rare position.'));
  const faulty = {
    ...rpsls,
    decide() {
      throw fault;
    },
  };
  const happened = [];
  const log = { recall: () => ({ match }), find: async () => happened.push('read') && match };
  const bus = { publish: (event) => happened.push(event.constructor.name) };
  const writer = new MatchWriter(log, new Rulebook([faulty]), bus);

  const action = { type: 'move', seat: 0, move: { type: 'throw', shape: 'rock' } };
  await expect(writer.handle({ matchId: match.id, actionOn: () => action })).rejects.toBe(fault);
  expect(happened).toEqual(['read', 'MoveFailed']);
});
