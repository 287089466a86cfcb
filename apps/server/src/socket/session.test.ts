import { Workload } from '../http/overload.js';
import { Problem } from '../http/problem.js';
import { closingFor, STOPPING } from './messages.js';
import { Session } from './session.js';

const MOVE = { type: 'move', matchId: 'clocked', move: {} };
const never = () => new Promise(() => undefined);

/** A player's session, whose moves end as `make` says. */
async function sessionWith(make) {
  const refused = [];
  const services = {
    workload: new Workload({ waitingCount: 0 }),
    tokens: { holderOf: () => ({ type: 'player', id: 'ann' }), confirm: () => undefined },
    limits: { countRequest: () => undefined },
    watchers: { open: () => ({ onChange: () => undefined }) },
    moves: { make },
  };
  const ignore = () => undefined;
  const refuse = (_ref, { code }) => refused.push(code);
  const writer = { send: ignore, pause: ignore, resume: ignore, close: ignore, refuse };
  const session = new Session(services, writer, {});
  await session.receive({ type: 'hello', token: 'hers' });
  return { session, refused, workload: services.workload };
}

it.each([
  closingFor(new Problem('rate-limited', '')),
  closingFor(new Problem('unauthenticated', '')),
  STOPPING,
])('refuses a move on a socket that is closing with %j', async (closing) => {
  const { session, refused } = await sessionWith(never);
  // A move in flight keeps the socket open.
  void session.receive({ ...MOVE, matchId: 'another' });
  session.end(closing);
  await session.receive(MOVE);
  expect(refused).toEqual(['unavailable']);
});

it('takes on 256 moves of a burst at once, and the others in their order', async () => {
  const made = [];
  const { session, refused, workload } = await sessionWith((_, { ref }) => made.push(ref));
  const refs = Array.from({ length: 1500 }, (_, index) => String(index));
  const answers = refs.map((ref) => session.receive({ ...MOVE, ref }));
  expect(workload.unanswered.size).toBe(256);
  await Promise.all(answers);
  expect([made, refused, workload.unanswered.size]).toEqual([refs, [], 0]);
});
