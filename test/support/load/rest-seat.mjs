// Playing and following a match over plain HTTP.
import { setTimeout as sleep } from 'node:timers/promises';
import { openStream } from '../stream.mjs';
import { RETRY_MS, WAIT_SECONDS } from './route.mjs';

/** Plays a seat to the match's end, and tells `answered` of each move that was. */
export async function playOverRest(route, player, { id }, answered) {
  for (;;) {
    const path = `/v1/matches/${id}`;
    const { result, legalMoves } = await route.insist(
      player,
      'GET',
      `${path}?wait=${WAIT_SECONDS}`,
    );
    if (result) return;
    if (legalMoves.length === 0) continue;
    const move = legalMoves[route.below(legalMoves.length)];
    await route.insist(player, 'POST', `${path}/moves`, move);
    answered(move);
  }
}

/** Follows the match's stream to its end, and adds the versions that it sent to `match.heard`. */
export async function followStream(route, player, match) {
  const versions = [];
  match.heard.push(versions);
  const onEvent = (frame) => versions.push(Number(frame.id));
  for (; ; await sleep(RETRY_MS)) {
    const headers = { 'last-event-id': `${versions.at(-1) ?? 0}` };
    const stream = await openStream(route.anywhere(player), match, { headers, onEvent }).catch(
      () => null,
    );
    if (stream?.status === 204) return;
    if (stream && stream.status !== 200) route.failures.push({ status: stream.status, ms: 0 });
    await stream?.ended;
  }
}
