import { EventEmitter } from 'node:events';
import { DatabaseHealth } from './database-health.js';

const AWAY = Object.assign(new Error('connect'), { code: 'ECONNREFUSED' });
const NO_CONNECTION = new Error('timeout exceeded when trying to connect');

/** Whether an error counts as a failure, after so many statements have just been answered. */
function counts(error, origin, answered = 0) {
  const pool = new EventEmitter();
  const health = new DatabaseHealth({ pool });
  for (let count = 0; count < answered; count++) pool.emit('release');
  health.note(error, origin);
  return health.lastFailedAt > 0;
}

it('counts what a request or the recording of a timeout meets, and not housekeeping', () => {
  const witnesses = [{ requestId: 'a' }, { task: 'settle' }, { task: 'prune' }];
  expect(witnesses.map((origin) => counts(AWAY, origin))).toEqual([true, true, false]);
});

it('counts a long queue for connections if the database is slow, and not if it is kept busy', () => {
  const request = { requestId: 'a' };
  expect([10, 500].map((answered) => counts(NO_CONNECTION, request, answered))).toEqual([
    true,
    false,
  ]);
});
