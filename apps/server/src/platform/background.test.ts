import { Background } from './background.js';

it('logs an outage once for each task, and its end once', async () => {
  const lines = [];
  const background = new Background({
    warn: ({ task }, message) => lines.push(`${task}: ${message}`),
    info: (message) => lines.push(message),
  });
  const fail = (task) => background.run(task, () => Promise.reject({ code: 'ECONNREFUSED' }));

  background.noteDatabaseUp();
  for (const task of ['sweep', 'listen', 'sweep', 'listen']) await fail(task);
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
