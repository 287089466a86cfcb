import { WatchList } from './watch-list.js';

const idle = () => new Promise((resolve) => setImmediate(resolve));

/** A list whose reads end only when the test says so, to put its races in a chosen order. */
function listUnderMine() {
  const world = { unfinished: [], begun: [], failures: [], tell: undefined };
  const services = {
    watchers: { carry: () => ({}), release: () => {} },
    ownMatches: {
      unfinished: async () => world.unfinished,
      follow: async (_, listener) => {
        world.tell = listener;
        return { unfinished: [], following: { stop: () => {} } };
      },
    },
    steps: {
      begin: (_, id) =>
        new Promise((resolve, fail) => {
          const match = { id, progress: { status: 'finished' } };
          world.begun.push({ id, playOut: () => resolve(match), fail });
        }),
      send: async () => true,
    },
  };
  const writer = { isOpen: true, send: () => {} };
  const onFailure = (_, ref, id) => world.failures.push([ref, id]);
  return [new WatchList(services, { type: 'player', id: 'ann' }, writer, onFailure), world];
}

describe('a watch list under mine', () => {
  let list, world;
  const begun = () => world.begun.map(({ id }) => id);
  beforeEach(async () => {
    [list, world] = listUnderMine();
    await list.watchMine({ ref: 'first' });
  });

  it('reports a failure under the latest ref, and takes the match up at its next news', async () => {
    await list.watchMine({ ref: 'second' });
    world.tell('a');
    world.begun[0].fail(new Error('The database is away.'));
    await idle();
    expect(world.failures).toEqual([['second', 'a']]);
    world.tell('a');
    expect(begun()).toEqual(['a', 'a']);
  });

  it('does not start again a match that was unwatched as it began', () => {
    world.tell('a');
    list.unwatch('a');
    world.tell('a');
    expect(begun()).toEqual(['a']);
  });

  it('does not start again a match that came and went while mine was asked again', async () => {
    world.unfinished = ['a', 'b'].map((id) => ({ id, beforeLastStep: 1 }));
    void list.watchMine({ ref: 'second' });
    await idle();
    world.tell('b');
    world.begun[1].playOut();
    await idle();
    world.begun[0].playOut();
    await idle();
    expect(begun()).toEqual(['a', 'b']);
  });
});
