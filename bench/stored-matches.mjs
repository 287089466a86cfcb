// Fills a database with matches between two random players, without going through a server.
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { v7 as timeOrderedUuid } from 'uuid';
import { gwent } from '#gwent';
import { chanceFrom, create, decide, pick } from '#match';

export function playedSteps(number, { playerIds, runningEvery } = {}) {
  const seed = `stored-${number}`;
  const seats = [0, 1].map((seat) => ({
    type: 'player',
    id: playerIds?.[(number + seat) % playerIds.length] ?? randomUUID(),
  }));
  const plan = {
    id: timeOrderedUuid(),
    seats,
    invitation: false,
    visibility: 'private',
    turnSeconds: 86_400,
    label: null,
    seed,
  };
  const random = chanceFrom(seed)('moves');
  let step = create(gwent, { ...plan, options: gwent.schemas.options.parse({}) }, Date.now());
  const steps = [step];
  const lastStep = number % runningEvery === 0 ? 5 : Infinity;
  while (step.match.progress.status === 'playing' && step.match.step < lastStep) {
    const {
      board,
      toMove: [seat],
    } = step.match.progress;
    step = decide(
      gwent,
      step.match,
      { type: 'move', seat, move: pick(random, gwent.legalMoves(board, seat)) },
      Date.now(),
    );
    steps.push(step);
  }
  return steps;
}

/** Stores only the logs. `gemfall rebuild` then gives them their projections. */
export async function storeLogs(url, count, options = {}) {
  const client = new pg.Client(url);
  await client.connect();
  for (let stored = 0; stored < count; stored += 100) {
    const events = Array.from({ length: Math.min(100, count - stored) }, (_, index) =>
      playedSteps(stored + index, options).flatMap((step) => step.events),
    ).flat();
    await client.query(
      `INSERT INTO events SELECT * FROM json_to_recordset($1)
       AS event ("matchId" uuid, version int, step int, type text, at timestamptz, data json, hash text)`,
      [JSON.stringify(events)],
    );
  }
  await client.query('VACUUM ANALYZE');
  await client.end();
}
