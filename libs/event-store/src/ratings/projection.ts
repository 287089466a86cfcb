import { isDeepStrictEqual } from 'node:util';
import type { Session, Statement } from '#database';
import type { Projection } from '#kernel';
import type { LoggedEvent } from '#match';
import { Ladder, type Rating, type RatingChange } from '#ratings';
import { encountersIn } from './encounters.js';

// Rows go in as JSON text, which keeps every bit of a number, so that a rebuild can compare exactly.
const PUT_RATINGS: Statement = {
  text: `
  INSERT INTO ratings SELECT * FROM json_to_recordset($1::json) AS fresh (
    "playerId" uuid, game text, rating float8, deviation float8, volatility float8,
    standing float8, matches integer, "playedAt" timestamptz
  )
  ON CONFLICT (player_id, game) DO UPDATE SET
    rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
    standing = excluded.standing, matches = excluded.matches, played_at = excluded.played_at`,
};

const ADD_CHANGES: Statement = {
  text: `
  INSERT INTO rating_changes SELECT * FROM json_to_recordset($1::json) AS fresh (
    "matchId" uuid, seat integer, "playerId" uuid, game text, matches integer,
    change float8, rating float8, deviation float8, "playedAt" timestamptz
  )`,
};

const HELD: Statement = {
  text: `
    SELECT player_id AS "playerId", game, rating, deviation, volatility, standing, matches, played_at AS "playedAt"
    FROM ratings WHERE player_id = ANY ($1)`,
};

const CHANGES: Statement = {
  text: `
    SELECT match_id AS "matchId", seat, player_id AS "playerId", game, matches, change, rating, deviation,
      played_at AS "playedAt"
    FROM rating_changes WHERE match_id = ANY ($1)`,
};

const COUNTS: Statement = {
  text: `
    SELECT (SELECT count(*) FROM ratings)::integer AS ratings,
      (SELECT count(*) FROM rating_changes)::integer AS changes`,
};

const BATCH_SIZE = 500;

const ENDINGS: Statement = {
  text: `
    SELECT position::float8, match_id AS id FROM feed
    WHERE feed.position > $1 AND feed.position <= $2 AND 'MatchEnded' = ANY (types)
    ORDER BY feed.position LIMIT ${BATCH_SIZE}`,
};

/** Counts each match as the feed tells of its end. */
export const RATINGS: Projection<LoggedEvent> = {
  name: 'ratings',
  types: ['MatchEnded'],

  async apply(endings, transaction) {
    const encounters = await encountersIn(
      transaction,
      endings.map(({ matchId }) => matchId),
    );
    if (encounters.length === 0) return;
    const playerIds = encounters.flatMap(({ players }) => players);
    const held = await transaction.run<Rating>(HELD, [playerIds]);
    const ladder = new Ladder(
      held.filter(({ game }) => encounters.some((one) => one.game === game)),
    );
    const changes = encounters.flatMap((encounter) => ladder.count(encounter));
    await transaction.run(PUT_RATINGS, [JSON.stringify(ladder.ratings)]);
    await transaction.run(ADD_CHANGES, [JSON.stringify(changes)]);
  },

  async reset(transaction) {
    await transaction.run({ text: 'DELETE FROM ratings' }, []);
    await transaction.run({ text: 'DELETE FROM rating_changes' }, []);
  },

  /** Counts every match again in memory, and compares. */
  async isSound(snapshot, position) {
    const ladder = new Ladder([]);
    const counts = { ratings: 0, changes: 0 };
    for await (const ids of endingsUpTo(snapshot, position)) {
      const changes = (await encountersIn(snapshot, ids)).flatMap((one) => ladder.count(one));
      const stored = await snapshot.run<RatingChange>(CHANGES, [ids]);
      if (!areAmong(changes, stored, ({ matchId, seat }) => `${matchId} ${seat}`)) return false;
      counts.changes += changes.length;
    }
    const { ratings } = ladder;
    for (let from = 0; from < ratings.length; from += BATCH_SIZE) {
      const batch = ratings.slice(from, from + BATCH_SIZE);
      const stored = await snapshot.run<Rating>(HELD, [batch.map(({ playerId }) => playerId)]);
      if (!areAmong(batch, stored, ({ playerId, game }) => `${playerId} ${game}`)) return false;
      counts.ratings += batch.length;
    }
    return isDeepStrictEqual(await snapshot.run(COUNTS, []), [counts]);
  },
};

async function* endingsUpTo(snapshot: Session, until: number): AsyncGenerator<string[]> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const endings: { position: number; id: string }[] = await snapshot.run(ENDINGS, [after, until]);
    yield endings.map(({ id }) => id);
    after = endings.at(-1)?.position;
  }
}

function areAmong<Row>(
  wanted: readonly NoInfer<Row>[],
  stored: readonly Row[],
  keyOf: (row: Row) => string,
): boolean {
  const byKey = new Map(stored.map((row) => [keyOf(row), row]));
  return wanted.every((row) => isDeepStrictEqual(row, byKey.get(keyOf(row))));
}
