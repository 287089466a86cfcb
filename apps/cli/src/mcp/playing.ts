// The tools that are about one match.
import { type AnyMatch, GemfallError, isOver, type NewOwnMatch, pause } from '#client';
import { hasLeft } from '#narration';
import { UserError } from '../failure.js';
import { isInvited } from '../play/standing.js';
import type { JoinArguments, MoveArguments, StartArguments } from './arguments.js';
import { gameNamed } from './lists.js';
import { answerWith, stillWaiting } from './match-answer.js';
import { moveRefusalText } from './refusals.js';
import { sendMove } from './sending.js';
import type { Answer, Call } from './session.js';

/** Computers answer at once, so waiting for them saves the model a call for each move. */
export const COMPUTER_WAIT_SECONDS = 5;
/** The server's limit for one long poll. */
const LONGEST_POLL_SECONDS = 30;
const POLL_GAP_MS = 250;
const WITHDRAW_WITHIN_MS = 3000;

export async function startMatch(
  call: Call,
  { seek, seats, seconds, ...terms }: StartArguments,
): Promise<Answer> {
  await gameNamed(call, terms.game);
  if (seek) return seekMatch(call, { ...terms, seats });
  if (seats !== undefined || seconds !== undefined)
    throw new UserError(
      'seats and seconds go only with seek. Leave them out, and give one item in opponents for each other seat.',
    );
  const request: NewOwnMatch = terms;
  const match = await call.client.create(request, { signal: call.signal });
  return answerWith(call, await afterComputers(call, match), { inFull: true });
}

/** A seek is paired only while it is being read, so none outlives its call. */
async function seekMatch(call: Call, request: StartArguments): Promise<Answer> {
  const { client, signal } = call;
  const { game, seats, deck, turnSeconds, clock, ...others } = request;
  const extra = Object.keys(others);
  if (extra.length > 0)
    throw new UserError(
      `A seek is for a private match on the usual options. Leave out ${extra.join(', ')}, or seek.`,
    );
  const timeUp = AbortSignal.timeout(Math.max(0, call.waitEnd - Date.now()));
  const made = await client.seeks.create({ game, seats, deck, turnSeconds, clock }, { signal });
  const { matchId } = await client.seeks.outcomeOf(made, {
    signal: AbortSignal.any([signal, timeUp]),
    withdrawWithinMs: WITHDRAW_WITHIN_MS,
  });
  if (matchId !== null) return getMatch(call, matchId);
  throw new UserError([
    `${timeUp.aborted ? 'Nobody was found in time' : 'The seek has ended'}, and no match was made.`,
    'Call start_match again to go on looking. Or, in place of seek, give opponents [{"type":"open"}] for a match that waits until somebody joins.',
  ]);
}

export async function joinMatch(call: Call, { matchId, deck }: JoinArguments): Promise<Answer> {
  const match = await call.client.join(matchId, { deck, signal: call.signal });
  return answerWith(call, match, { inFull: true });
}

export async function getMatch(call: Call, id: string, skipMoves = 0): Promise<Answer> {
  return answerWith(call, await read(call, id), { inFull: skipMoves === 0, skipMoves });
}

export async function makeMove(call: Call, request: MoveArguments): Promise<Answer> {
  let match: AnyMatch;
  try {
    match = await sendMove(call, request);
  } catch (error) {
    if (!(error instanceof GemfallError) || ![409, 422].includes(error.status)) throw error;
    match = await read(call, request.matchId);
    const [now, game] = await Promise.all([answerWith(call, match), call.gameOf(match.game)]);
    const why = moveRefusalText(error, request.move, game);
    return { ...now, lines: [...why, '', ...now.lines], isError: true };
  }
  return answerWith(call, await afterComputers(call, match));
}

export async function waitForTurn(call: Call, id: string): Promise<Answer> {
  const match = await turnIn(call, await read(call, id), call.waitEnd);
  const isNews = needsPlayer(match) || match.version !== call.lastShown(id);
  return isNews ? answerWith(call, match) : stillWaiting(match);
}

export async function resign(call: Call, id: string): Promise<Answer> {
  const { client, signal } = call;
  const { status } = await read(call, id);
  const leaving =
    status === 'waiting' ? client.cancel(id, { signal }) : client.resign(id, { signal });
  return answerWith(call, await leaving);
}

const read = ({ client, signal }: Call, id: string): Promise<AnyMatch> =>
  client.read(id, { signal });

const needsPlayer = (match: AnyMatch): boolean =>
  isOver(match) || match.legalMoves.length > 0 || isInvited(match);

/** The match once there is something for the player to do, or as it stands at `end`. */
async function turnIn({ client, signal }: Call, from: AnyMatch, end: number): Promise<AnyMatch> {
  let match = from;
  while (!needsPlayer(match) && Date.now() < end) {
    const wait = Math.min(LONGEST_POLL_SECONDS, Math.ceil((end - Date.now()) / 1000));
    match = await client.read(match.id, { wait, signal });
    // A server that is stopping answers at once.
    if (!needsPlayer(match) && Date.now() < end) await pause(POLL_GAP_MS, signal);
  }
  return match;
}

/** What has been done stands, so a failure of this wait is not the call's. */
function afterComputers(call: Call, match: AnyMatch): Promise<AnyMatch> {
  const hasOtherPlayer = match.seats.some(
    ({ type }, seat) => type !== 'computer' && seat !== match.you && !match.left.includes(seat),
  );
  const seconds = hasOtherPlayer || hasLeft(match) ? 0 : COMPUTER_WAIT_SECONDS;
  return turnIn(call, match, Date.now() + seconds * 1000).catch(() => match);
}
