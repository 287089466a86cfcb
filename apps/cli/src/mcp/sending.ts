// Sends a move so that it is played at most once, and only in the turn that it was chosen in.
import { type AnyEvent, type AnyMatch, GemfallError } from '#client';
import { seatsThatMoved } from '#match';
import { UserError } from '../failure.js';
import type { MoveArguments } from './arguments.js';
import type { Call } from './session.js';

const MATCH_MOVED_ON: readonly string[] = ['version-conflict', 'idempotency-key-reused'];

/**
 * The idempotency key is the version that the move was chosen in. So a call that is repeated, even
 * to another process, is not played again, while the same move in a later position is. With
 * `ifVersion`, the server plays it in no position but one that has been checked here.
 */
export async function sendMove(call: Call, request: MoveArguments): Promise<AnyMatch> {
  const { client, signal } = call;
  const { matchId, move } = request;
  const chosenIn = await versionFor(call, request);
  const idempotencyKey = `mcp/${matchId}/${chosenIn}`;
  for (let ifVersion = chosenIn; ;) {
    try {
      return await client.move(matchId, move, { idempotencyKey, ifVersion, signal });
    } catch (error) {
      if (!(error instanceof GemfallError) || !MATCH_MOVED_ON.includes(error.code)) throw error;
      const [{ you }, events] = await Promise.all([
        client.read(matchId, { signal }),
        client.events(matchId, { after: Math.max(0, chosenIn - 1), signal }),
      ]);
      if (you === null) throw error;
      const unmoved = untilMoveOf(you, events);
      // If the seat has moved, this version is past: the server then only recognises a repeat.
      const latest = unmoved.at(-1)?.version ?? ifVersion;
      const isStale = request.version !== undefined && !isOneTurnOf(you, unmoved);
      if (isStale || latest <= ifVersion) throw error;
      ifVersion = latest;
    }
  }
}

async function versionFor(call: Call, { matchId, version }: MoveArguments): Promise<number> {
  const known = call.lastShown(matchId) ?? call.assumed.get(matchId);
  if (known !== undefined && (version ?? known) <= known) return version ?? known;
  const latest = (await call.client.read(matchId, { signal: call.signal })).version;
  // A version that is yet to come would use up the key of a later move.
  if (version !== undefined && version > latest)
    throw new UserError(
      `The match is only at version ${latest}. Call get_match, and choose again.`,
    );
  if (version === undefined) call.assumed.set(matchId, latest);
  return version ?? latest;
}

/** The first event, and those after it up to the seat's next move. */
function untilMoveOf(seat: number, events: readonly AnyEvent[]): readonly AnyEvent[] {
  const moved = events.findIndex(
    (event, at) =>
      at > 0 && event.step !== events[at - 1]?.step && seatsThatMoved([event]).has(seat),
  );
  return moved === -1 ? events : events.slice(0, moved);
}

/** Whether the seat was to move at the first of these events, and has been ever since. */
function isOneTurnOf(seat: number, events: readonly AnyEvent[]): boolean {
  return events.every((event, at) =>
    event.type === 'TurnChanged' ? event.data.toMove.includes(seat) : at > 0,
  );
}
