// A site that once offered the built-in games, and now has only one of its own.
import { emptyDatabase, hosted, pair, serve, signUp } from './index.js';
import { beat, ratingsAfter } from './rated.js';
import { entered, started } from './tournaments.js';

/** It would run a script, and upset a replacement, if it were ever taken as more than text. */
export const TITLE = `Ann's </title><script>alert(1)</script> $& "Club" of Players`;

/** Gives the server, three players, and what they left behind. */
export async function siteWithGamesOff() {
  const database = await emptyDatabase();
  const before = await serve(database);
  const [ann, bob, cy] = await Promise.all(
    ['Ann', 'Bob', 'Cy'].map((name) => signUp(before, name)),
  );
  const finished = await beat(ann, bob, { game: 'gwent' });
  await ratingsAfter(ann, finished);
  const offered = await beat(ann, cy);
  const stored = {
    finished,
    offered,
    offer: await ann.act(offered, 'rematch'),
    playing: await ann.create({ options: { starter: 0 } }),
    another: await ann.create({ options: { starter: 0 } }),
    waiting: await ann.create({ game: 'gwent-full', opponent: { type: 'open' } }),
    deck: await ann.ok('POST', '/v1/decks', { name: 'Wall', deck: 'highmark' }),
    seek: await ann.ok('POST', '/v1/seeks', { game: 'gwent' }),
    openCup: await entered(ann, [ann], { name: 'Open cup', game: 'gwent' }),
    runningCup: await started(ann, [ann, bob], { format: 'round-robin', matchesPerPairing: 2 }),
    timed: await pair(ann, bob, { game: 'rpsls', turnSeconds: 1 }),
  };
  await before.kill('SIGTERM');
  const server = await hosted({
    ...database,
    GEMFALL_TITLE: TITLE,
    GEMFALL_BUILT_IN: 'none',
    GEMFALL_GAMES: 'examples/hidden-word.js',
  });
  return { server, ann: ann.at(server), bob: bob.at(server), cy: cy.at(server), stored };
}
