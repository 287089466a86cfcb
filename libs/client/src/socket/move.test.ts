import { moveOn } from './move.js';

/** Answers a move with these steps, and says that it led to version 5. */
async function answeredBy(...matches) {
  const connection = { listeners: new Set(), send: () => 'ref' };
  const resend = jest.fn();
  const answer = moveOn(connection, { matchId: 'm' }, resend, undefined);
  const [hear] = connection.listeners;
  hear({ type: 'done', ref: 'ref', version: 5 });
  for (const match of matches) hear({ type: 'step', matchId: 'm', match });
  const match = await answer;
  expect(resend).not.toHaveBeenCalled();
  return match;
}

const overtaken = { version: 5, you: 2, toMove: [2], left: [], legalMoves: [] };

it('passes over a step that lacks the moves of a seat that is to move', async () => {
  const latest = { ...overtaken, version: 7, legalMoves: [{ type: 'pass' }] };
  expect(await answeredBy(overtaken, latest)).toBe(latest);
});

it('expects no moves for a seat that has left, although it is to move', async () => {
  const latest = { ...overtaken, version: 7, left: [2] };
  expect(await answeredBy(overtaken, latest)).toBe(latest);
});
