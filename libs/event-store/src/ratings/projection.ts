import type { Prisma } from '#database';
import { Ladder, type Rating, type RatingChange } from '#ratings';
import type { FeedProjection } from '../feed/projector.js';
import { encountersIn } from './encounters.js';

// Rows go in as JSON text, which keeps every bit of a number, so that a rebuild can compare exactly.
const PUT_RATINGS = `
  INSERT INTO ratings SELECT * FROM json_to_recordset($1::json) AS fresh (
    "playerId" uuid, game text, rating float8, deviation float8, volatility float8,
    standing float8, matches integer, "playedAt" timestamptz
  )
  ON CONFLICT (player_id, game) DO UPDATE SET
    rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
    standing = excluded.standing, matches = excluded.matches, played_at = excluded.played_at`;

const ADD_CHANGES = `
  INSERT INTO rating_changes SELECT * FROM json_to_recordset($1::json) AS fresh (
    "matchId" uuid, seat integer, "playerId" uuid, game text, matches integer,
    change float8, rating float8, deviation float8, "playedAt" timestamptz
  )`;

async function store(
  transaction: Prisma.TransactionClient,
  ratings: readonly Rating[],
  changes: readonly RatingChange[],
): Promise<void> {
  await transaction.$executeRawUnsafe(PUT_RATINGS, JSON.stringify(ratings));
  await transaction.$executeRawUnsafe(ADD_CHANGES, JSON.stringify(changes));
}

/** Counts each match as the feed tells of its end. */
export const RATINGS: FeedProjection = {
  name: 'ratings',
  types: ['MatchEnded'],

  async apply(endings, transaction) {
    const ids = endings.map(({ matchId }) => matchId);
    const encounters = await encountersIn(transaction, ids);
    if (encounters.length === 0) return;
    const held = await transaction.rating.findMany({
      where: {
        playerId: { in: encounters.flatMap(({ players }) => players) },
        game: { in: [...new Set(encounters.map(({ game }) => game))] },
      },
    });
    const ladder = new Ladder(held);
    const changes = encounters.flatMap((encounter) => ladder.count(encounter));
    await store(transaction, ladder.ratings, changes);
  },

  async reset(transaction) {
    await transaction.rating.deleteMany();
    await transaction.ratingChange.deleteMany();
  },
};
