// Refusals and outages, in the words of someone who has only the tools.
import { ConnectionError, GemfallError } from '#client';
import { lacksRules, printable, whatHappened } from '#narration';
import { UserError } from '../failure.js';
import { ABOUT_QUOTES, quoted } from './quoting.js';

const AGAIN =
  'Repeat the same call in a moment: a move is never made twice. After start_match, first look in list_matches, in case the match was made.';
const PICK = 'Call make_move again with one of the legal moves.';
const LOOK = 'Call get_match to see how it stands.';
const ASK_USER = 'Tell your user, since no tool can change that.';

const ADVICE: Partial<Record<GemfallError['code'], string>> = {
  unauthenticated: `The server does not know your player: GEMFALL_TOKEN or --name is wrong. ${ASK_USER}`,
  suspended: `You are suspended on this server. ${ASK_USER}`,
  'not-found': 'There is no such match that you may see. Call list_matches for the ids.',
  'not-your-turn': 'It is not your turn. Call wait_for_turn.',
  'card-not-in-hand': `That card is not in your hand. ${PICK}`,
  'stale-move': `That move is for a round that has ended, so it was not made. ${PICK}`,
  'idempotency-key-reused':
    'You have already made another move at that version of the match, so this one was not made. Choose again from the match as it is now, and give its version.',
  'match-not-started':
    'The match has not started. Call wait_for_turn, or join_match if you are invited.',
  'match-over': 'The match is over. Call get_match for its result, or start_match for another.',
  'seat-taken':
    'The match has no seat left to take or give back. Call list_matches to see your matches and the open ones.',
  'already-left': 'You have left this match. Call start_match for another.',
};

/** For these, only the server's words say what is wrong. */
const ADVICE_AFTER_DETAIL: typeof ADVICE = {
  'illegal-move': `The move was not made, and that costs nothing. ${PICK}`,
  'game-fault': "The game's own code failed, so nothing was done. Try another move.",
  'game-not-offered': 'Call list_games for the games that can be started.',
  'invalid-request':
    'Nothing was done. Correct that, and call again. list_games says what a game takes.',
  'too-large': 'Nothing was done. Send less.',
  'rate-limited':
    'Wait a little, and call again. If you have too many unfinished matches, finish or resign some: list_matches shows them.',
  'not-a-player': 'Call list_matches for your own matches, and for those that you can join.',
  forbidden: 'Call list_matches for your own matches, and for those that you can join.',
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

function serverRefusal(error: GemfallError): string[] {
  const { code, status, problem, message } = error;
  const advice = ADVICE[code];
  if (advice !== undefined) return [`Refused (${code}). ${advice}`];
  const faults = problem.errors?.map(({ pointer, detail }) => `${pointer} ${detail}`.trim());
  const isOutage = status >= 500 && !lacksRules(error);
  const details = faults?.slice(0, MOST_FAULTS) ?? [isOutage ? whatHappened(error) : message];
  return [
    `Refused (${printable(code)}). ${ABOUT_QUOTES}`,
    ...details.map(quoted),
    ADVICE_AFTER_DETAIL[code] ?? (isOutage ? AGAIN : lacksRules(error) ? ASK_USER : LOOK),
  ];
}
