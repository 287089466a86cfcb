import { narrate } from './narrate.js';
import { whatHappened } from './refusals.js';

it.each([
  ['No player has that id.', 'No player has that id.'],
  ['No game has that id. Ask for one of: gwent, rpsls.', 'No game has that id.'],
  [
    'It needs options.anyDeck, e.g. true. Send that. Or not.',
    'It needs options.anyDeck, e.g. true.',
  ],
])('takes what happened from %j', (detail, said) => {
  expect(whatHappened(new Error(detail))).toBe(said);
});

it.each([
  [null, 'The operator calls'],
  ['a tournament', 'The server calls'],
  [undefined, 'The server calls'],
])('names the operator for a call-off only outside a tournament (%s)', (tournamentId, start) => {
  const event = { type: 'MatchCancelled', data: { reason: 'called-off' } };
  expect(narrate(event, { seats: [], you: null, tournamentId })).toContain(start);
});
