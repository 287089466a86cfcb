import { isDeepStrictEqual } from 'node:util';
import type { Database, Prisma } from '#database';
import { Ladder } from '#ratings';
import { Projector } from '../feed/projector.js';
import { Sequencer } from '../feed/sequencer.js';
import { encountersIn } from './encounters.js';
import { RATINGS } from './projection.js';

const BATCH_SIZE = 500;
const LONGEST_MS = 24 * 3600 * 1000;

const COUNTED_ENDINGS = `
  SELECT position::float8, match_id::text AS id FROM feed
  WHERE feed.position > $1 AND feed.position <= (SELECT position FROM feed_checkpoints WHERE name = $2)
    AND 'MatchEnded' = ANY (types)
  ORDER BY feed.position LIMIT ${BATCH_SIZE}`;

/**
 * Counts every match again, as far as the checkpoint, and says whether the tables hold just that.
 * With `repair`, tables that do not are filled afresh, and either way brought up to date.
 */
export async function rebuildRatings(
  database: Database,
  { repair }: { repair: boolean },
): Promise<{ differed: boolean }> {
  const sound = await database.prisma.$transaction(followFromFeed, {
    isolationLevel: 'RepeatableRead',
    timeout: LONGEST_MS,
  });
  if (repair) {
    const projector = new Projector(database, RATINGS);
    if (!sound) await projector.reset();
    const sequencer = new Sequencer(database);
    while ((await sequencer.sequence()).more);
    await projector.catchUp();
  }
  return { differed: !sound };
}

async function followFromFeed(snapshot: Prisma.TransactionClient): Promise<boolean> {
  const ladder = new Ladder([]);
  let changeCount = 0;
  for await (const ids of countedEndings(snapshot)) {
    const changes = (await encountersIn(snapshot, ids)).flatMap((one) => ladder.count(one));
    const stored = await snapshot.ratingChange.findMany({ where: { matchId: { in: ids } } });
    if (!areAmong(changes, stored, ({ matchId, seat }) => `${matchId} ${seat}`)) return false;
    changeCount += changes.length;
  }

  const { ratings } = ladder;
  for (let from = 0; from < ratings.length; from += BATCH_SIZE) {
    const batch = ratings.slice(from, from + BATCH_SIZE);
    const playerId = { in: batch.map((rating) => rating.playerId) };
    const stored = await snapshot.rating.findMany({
      where: { playerId },
      omit: { established: true },
    });
    if (!areAmong(batch, stored, (rating) => `${rating.playerId} ${rating.game}`)) return false;
  }
  return (
    (await snapshot.rating.count()) === ratings.length &&
    (await snapshot.ratingChange.count()) === changeCount
  );
}

async function* countedEndings(snapshot: Prisma.TransactionClient): AsyncGenerator<string[]> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const endings: { position: number; id: string }[] = await snapshot.$queryRawUnsafe(
      COUNTED_ENDINGS,
      after,
      RATINGS.name,
    );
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
