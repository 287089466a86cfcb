import { Background } from './background.js';

let lines, background;
const fail = (task) => background.run(task, () => Promise.reject({ code: 'ECONNREFUSED' }));

beforeEach(() => {
  jest.useFakeTimers();
  lines = [];
  background = new Background({
    warn: ({ task }, message) => lines.push(`${task}: ${message}`),
    info: (message) => lines.push(message),
  });
});
afterEach(() => jest.useRealTimers());

it('logs an outage once for each task, and its end once', async () => {
  background.noteDatabaseUp();
  for (const task of ['sweep', 'listen', 'sweep', 'listen']) await fail(task);
  jest.advanceTimersByTime(5000);
  background.noteDatabaseUp();
  background.noteDatabaseUp();
  await fail('sweep');

  expect(lines).toEqual([
    'sweep: The database is away',
    'listen: The database is away',
    'The database is back',
    'sweep: The database is away',
  ]);
});

it('does not call the database back while one task still cannot reach it', async () => {
  for (let second = 0; second < 10; second++) {
    await fail('listen');
    jest.advanceTimersByTime(1000);
    background.noteDatabaseUp();
  }
  expect(lines).toEqual(['listen: The database is away']);
});
