import { Background, Topics } from '#kernel';
import { OwnMatches } from './own-matches.js';

const idle = () => new Promise((resolve) => setImmediate(resolve));

describe("a player's own matches, as the feed tells of them", () => {
  let own, moveHeadTo, reads, told;
  beforeEach(() => {
    [reads, told] = [[], []];
    const database = {
      run: async ({ name }, range) =>
        name === 'feed-seatings' ? new Promise((answer) => reads.push({ range, answer })) : [],
    };
    const feed = {
      follow: (follower) => (moveHeadTo = follower),
      settle: async () => moveHeadTo(10),
    };
    own = new OwnMatches(database, new Topics(), new Background(() => {}), feed);
  });
  const follow = () => own.follow('ann', (id) => told.push(id));

  it('misses none on a server that had not yet seen the feed', async () => {
    await follow();
    moveHeadTo(11);
    await idle();
    expect(reads.map(({ range }) => range)).toEqual([[10, 11]]);
  });

  it('drops a slow read that began before anyone who listens now', async () => {
    moveHeadTo(10);
    const { following } = await follow();
    moveHeadTo(20);
    await idle();
    following.stop();
    moveHeadTo(30);
    await follow();
    reads[0].answer([{ playerId: 'ann', matchId: 'long over' }]);
    await idle();
    expect(told).toEqual([]);
  });
});
