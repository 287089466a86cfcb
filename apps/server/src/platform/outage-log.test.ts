import { OutageLog } from './outage-log.js';

const err = { code: 'ECONNREFUSED' };
let lines, outages;

beforeEach(() => {
  jest.useFakeTimers();
  lines = [];
  const write = (fields, message) => lines.push([message, fields]);
  outages = new OutageLog({ warn: write, info: write });
});
afterEach(() => jest.useRealTimers());

it('logs the start of an outage, a summary each minute, and its end', () => {
  for (let second = 0; second < 150; second++) {
    outages.noteDatabaseAway(err, { task: 'sweep' });
    outages.noteDatabaseAway(err, { requestId: `${second}` });
    outages.noteDatabaseAway(err, { task: 'listen' });
    jest.advanceTimersByTime(1000);
  }
  jest.advanceTimersByTime(4000);
  outages.noteDatabaseUp();
  outages.noteDatabaseUp();
  outages.noteDatabaseAway(err, { requestId: 'next' });

  const tasks = ['sweep', 'listen'];
  expect(lines).toEqual([
    ['The database is away', { task: 'sweep', err }],
    ['The database is still away', { seconds: 60, refusedRequests: 60, tasks, err }],
    ['The database is still away', { seconds: 120, refusedRequests: 120, tasks, err }],
    ['The database is back', { seconds: 149, refusedRequests: 150, tasks }],
    ['The database is away', { requestId: 'next', err }],
  ]);
});

it('does not call the database back while one task still cannot reach it', () => {
  for (let second = 0; second < 10; second++) {
    outages.noteDatabaseAway(err, { task: 'listen' });
    jest.advanceTimersByTime(1000);
    outages.noteDatabaseUp();
  }
  expect(lines).toEqual([['The database is away', { task: 'listen', err }]]);
});

it('logs each other reason for a 503 once a minute', () => {
  for (let second = 0; second <= 60; second++) {
    outages.noteUnavailable('No rules', { requestId: `${second}` });
    if (second === 30) outages.noteUnavailable('Too many streams', { requestId: 'other' });
    jest.advanceTimersByTime(1000);
  }
  expect(lines).toEqual([
    ['No rules', { requestId: '0' }],
    ['Too many streams', { requestId: 'other' }],
    ['No rules', { requestId: '60' }],
  ]);
});
