// Refusals and outages, in the words of someone who has only the tools.
import { z } from 'zod';
import { ConnectionError, type GameInfo, GemfallError } from '#client';
import { lacksRules, printable, whatHappened } from '#narration';
import { UserError } from '../failure.js';
import { ABOUT_QUOTES, quoted } from './quoting.js';

const AGAIN =
  'Repeat the same call in a moment: a move is never made twice. After start_match, first look in list_matches, in case the match was made.';
const PICK = 'Call make_move again with one from the list of legal moves below.';
const NOT_MADE = `The move was not made, and that costs nothing. ${PICK}`;
const LOOK = 'Call get_match to see how it stands.';
const ASK_USER = 'Tell your user, since no tool can change that.';

const ADVICE: Partial<Record<GemfallError['code'], string>> = {
  unauthenticated: `The server does not know your player: GEMFALL_TOKEN or --name has to be corrected. ${ASK_USER}`,
  suspended: `You are suspended on this server. ${ASK_USER}`,
  'not-found': 'There is no such match that you may see. Call list_matches for the ids.',
  'not-your-turn': 'It is not your turn. Call wait_for_turn.',
  'stale-move': `That move is for a round that has ended, so it was not made. ${PICK}`,
  'version-conflict':
    'That move was not made: since the version that it was chosen in, you have moved or the turn has changed hands. Go by the match as it is now, below, and give its version.',
  'idempotency-key-reused':
    'You have already made another move at that version of the match, so this one was not made. Choose again from the match as it is now, and give its version.',
  'match-not-started':
    'The match has not started. Call wait_for_turn, or join_match if you are invited.',
  'match-over': 'The match is over. Call get_match for its result, or start_match for another.',
  'seat-taken':
    'The match has no seat left to take or give back. Call list_matches to see your matches and the open ones.',
  'already-left': 'You have left this match. Call start_match for another.',
};

const OWN_MATCHES = 'Call list_matches for your own matches, and for those that you can join.';

/** For these, the server's words follow, since only they give the particulars. */
const ADVICE_BEFORE_DETAIL: typeof ADVICE = {
  'illegal-move': `The rules do not allow that now. ${NOT_MADE}`,
  'game-fault': "The game's own code failed, so nothing was done. Try another move.",
  'game-not-offered':
    'The server does not offer that game. Call list_games for the games that can be started.',
  'invalid-request':
    'What you sent is not valid, so nothing was done. Correct the faults below, and call again. list_games says what a game takes.',
  'too-large': 'What you sent is too large, so nothing was done. Send less.',
  'rate-limited':
    "You have reached one of the server's limits. Wait a little, and call again. If you have too many unfinished matches, finish or resign some: list_matches shows them.",
  'not-a-player': `You have no seat in that match. ${OWN_MATCHES}`,
  forbidden: `You may not do that in this match. ${OWN_MATCHES}`,
};

const MOST_FAULTS = 10;

/** What happened, and what to do instead. */
export function refusalText(error: unknown, isTimeUp = false): string[] {
  if (error instanceof GemfallError) return serverRefusal(error);
  if (error instanceof UserError) return [error.lines].flat().map(printable);
  if (isTimeUp) return [`The server did not answer in time. ${AGAIN}`];
  const cause = printable(error instanceof Error ? error.message : String(error));
  return [
    error instanceof ConnectionError
      ? `${cause} ${AGAIN} If it stays away, tell your user.`
      : `${cause} ${ASK_USER}`,
  ];
}

/** The same for a move, whose answer goes on with the match and its legal moves. */
export function moveRefusalText(
  error: GemfallError,
  move: Readonly<Record<string, unknown>>,
  game: GameInfo | undefined,
): string[] {
  const { code } = error;
  if (!game?.builtIn || (code !== 'illegal-move' && code !== 'card-not-in-hand'))
    return serverRefusal(error);
  const misnamed = ['cardId', 'targetId'].find(
    (field) => typeof move[field] === 'string' && !z.guid().safeParse(move[field]).success,
  );
  // A built-in game's reasons hold nothing that a player typed.
  const cause = misnamed
    ? `${misnamed} takes a card's id, not its name: send the id from the list.`
    : printable(reasonIn(error));
  return [`Refused (${code}). ${cause} ${NOT_MADE}`];
}

/** Without the advice to programmers, which names a field of the API. */
const reasonIn = ({ message }: GemfallError): string =>
  message.replace(/ Send one of legalMoves\.$/, '');

function serverRefusal(error: GemfallError): string[] {
  const { code, status, problem } = error;
  const advice = ADVICE[code];
  if (advice !== undefined) return [`Refused (${code}). ${advice}`];
  const faults = problem.errors?.map(({ pointer, detail }) => `${pointer} ${detail}`.trim());
  const isOutage = status >= 500 && !lacksRules(error);
  const details = faults?.slice(0, MOST_FAULTS) ?? [
    isOutage ? whatHappened(error) : reasonIn(error),
  ];
  const otherwise = lacksRules(error)
    ? `The server lacks the rules that this match is played under. ${ASK_USER}`
    : isOutage
      ? `The server cannot do that just now. ${AGAIN}`
      : `The server did not do that. ${LOOK}`;
  return [
    `Refused (${printable(code)}). ${ADVICE_BEFORE_DETAIL[code] ?? otherwise}`,
    `The server's words follow. ${ABOUT_QUOTES}`,
    ...details.map(quoted),
  ];
}
