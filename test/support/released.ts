// Each folder of test/released was written by the commit that it is named after, and is never edited.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { emptyDatabase, scratchFolder, sql, until } from './index.js';

const bytesOf = (commit, name) => readFileSync(`test/released/${commit}/${name}`);

/** What the release answered just before its `postgres` or `embedded` store was saved. */
export const recordOf = (commit, store) => JSON.parse(bytesOf(commit, `${store}.json`));

/** Settings for a new copy of a release's store. */
export async function restore(commit, store) {
  if (store === 'postgres') {
    const settings = await emptyDatabase();
    await sql(settings.DATABASE_URL, bytesOf(commit, 'postgres.sql').toString());
    return settings;
  }
  const folder = scratchFolder();
  execFileSync('tar', ['-xf', '-', '-C', folder], {
    input: brotliDecompressSync(bytesOf(commit, 'embedded.tar.br')),
  });
  return { GEMFALL_DATA_DIR: folder };
}

export const isUnfinished = ({ status }) => status === 'waiting' || status === 'playing';

/** Those of `players` who sit in a match. */
export const seatedIn = ({ seats }, players) =>
  players.filter(({ id }) => seats.some((seat) => seat.id === id));

/**
 * A stored deadline has long passed, and a server that starts gives only a minute's grace. So this
 * joins or moves until the match has a new deadline, which is at least a day away.
 */
export async function renewDeadline(match, players, joiner) {
  let latest = match.status === 'waiting' ? await joiner.act(match, 'join') : match;
  await until(async () => {
    if (latest.deadline !== match.deadline) return true;
    const mover = players.find(({ id }) => id === latest.seats[latest.toMove[0]].id);
    latest = await mover.move(match, (await mover.read(match)).legalMoves[0]);
  });
}
