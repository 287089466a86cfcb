import { Topics, Waiter, waitUntil } from './topics.js';

const inAMinute = () => Date.now() + 60_000;

it('tells only those who follow a topic, and forgets a topic that nobody follows', () => {
  const [topics, heard] = [new Topics(), []];
  const subscriber = { notify: (notice) => heard.push(notice) };
  topics.subscribe('a', subscriber);
  topics.publish('a', 1);
  topics.publish('b', 2);
  topics.unsubscribe('a', subscriber);
  topics.publish('a', 3);
  expect([heard, topics.isFollowed('a')]).toEqual([[1], false]);
});

describe('waitUntil', () => {
  it('reads again for a notice that came during a read', async () => {
    const waiter = new Waiter();
    let reads = 0;
    const read = async () => {
      if (++reads === 1) waiter.advance();
      return reads;
    };
    expect(await waitUntil(waiter, inAMinute(), { read, until: (n) => n === 2 })).toBe(2);
  });

  it('sleeps through a notice of a position that it has read already', async () => {
    const waiter = new Waiter();
    let [version, reads] = [5, 0];
    const read = async () => (reads++, version);
    const answer = waitUntil(waiter, inAMinute(), {
      read,
      until: (v) => v > 5,
      positionOf: (v) => v,
    });
    waiter.advance(5);
    await new Promise((resolve) => setImmediate(resolve));
    waiter.advance(4);
    waiter.advance((version = 6));
    expect([await answer, reads]).toEqual([6, 2]);
  });

  it.each([
    ['time is up', () => Date.now() + 200, () => {}],
    ['the waiter ends', inAMinute, (waiter) => waiter.end()],
  ])('gives a last, fresh answer when %s', async (_, endsAt, interrupt) => {
    const waiter = new Waiter();
    let state = 'old';
    const answer = waitUntil(waiter, endsAt(), { read: async () => state, until: () => false });
    state = 'new';
    interrupt(waiter);
    expect(await answer).toBe('new');
  });
});
