import type { Seat } from '#match';
import { type ArenaResult, legOf } from './bout.js';
import type { Recorder, Schedule } from './schedule.js';
import type { SequentialTest } from './sequential-test.js';

/**
 * Plays a schedule of one pairing until the test has its answer. Results count in the order of
 * their numbers: in the order of finishing, a bot that loses slowly would look better than it is.
 */
export function playUntilDecided(
  schedule: Pick<Schedule, 'run'>,
  test: SequentialTest,
  record: Recorder,
): Promise<void> {
  const waiting = new Map<number, ArenaResult>();
  let next = 1;
  let lastWinner: Seat | null = null;
  return new Promise((resolve, reject) => {
    const playing = schedule.run((pairing, match, finished) => {
      waiting.set(match, finished);
      for (let due = waiting.get(next); due && test.stronger === null; due = waiting.get(++next)) {
        waiting.delete(next);
        record(pairing, next, due);
        if (legOf(next).swapped) test.add([lastWinner, due.winner]);
        lastWinner = due.winner;
      }
      if (test.stronger !== null) resolve();
    });
    playing.then(resolve, reject);
  });
}
