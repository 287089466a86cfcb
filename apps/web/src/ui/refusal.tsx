import type { JSX } from 'preact';
import { ConnectionError, GemfallError } from 'gemfall/client';
import { labelOf, lacksRules, printable } from '#narration';

type Code = GemfallError['code'];

const MISUNDERSTOOD = 'The server did not understand that. Reload the page, and try again.';

export const SUSPENDED = 'You are suspended on this server. Ask whoever runs it to lift that.';

/** The API's own details are written for programmers, so a player is shown these instead. */
const REASONS: Record<Code, string> = {
  'malformed-request': MISUNDERSTOOD,
  unauthenticated: 'You are signed out. Sign in again to go on.',
  forbidden: 'That is not open to you. It may be meant for another player.',
  suspended: SUSPENDED,
  'not-a-player': 'You are not playing in this match, so you can only watch.',
  'not-found': 'This match is private, or is no longer there.',
  'not-your-turn': 'It is not your turn.',
  'card-not-in-hand': 'That card is no longer in your hand.',
  'illegal-move': 'The rules do not allow that move now. Choose another.',
  'stale-move': 'That round ended before your move arrived. Choose again.',
  'match-not-started': 'The match has not started yet.',
  'match-over': 'The match is already over.',
  'match-not-over': 'The match is not over yet. Its replay is ready once it is.',
  'seat-taken': 'The seat has already been taken.',
  'already-paired': 'An opponent has been found already.',
  'tournament-started': 'The tournament has already started.',
  'tournament-full': 'The tournament is full.',
  'tournament-over': 'The tournament is over.',
  'tournament-not-over': 'The tournament is not over yet.',
  'already-entered': 'You have already joined this tournament.',
  'not-entered': 'You are not in this tournament.',
  'too-few-entrants': 'A tournament needs at least two players.',
  'version-conflict': 'The match moved on before your move arrived. Choose again.',
  'too-large': 'That is more than the server can take.',
  'unsupported-media-type': MISUNDERSTOOD,
  'upgrade-required': MISUNDERSTOOD,
  'invalid-request': MISUNDERSTOOD,
  'idempotency-key-reused': MISUNDERSTOOD,
  'rate-limited':
    'That is too much for this server. Wait a minute or, if you have very many unfinished matches or tournaments, end one.',
  'internal-error': 'Something went wrong on the server. Try again.',
  'game-fault':
    "This game's rules have a fault, so that could not be done. Tell whoever runs this server.",
  unavailable: 'The server is busy. Try again in a moment.',
};

const BAD_NAME = 'That name cannot be used. Choose one of up to 40 visible characters.';

const BAD_DECK =
  'That deck cannot be used here: it is unfinished, or is not ranked where a ranked one is needed. Pick another, or open it in the deck builder to see why.';

const NO_RULES =
  'This server does not have the rules that this match began under: the game is missing, or has been changed. The match is kept, and no clock runs out meanwhile. Ask whoever runs the server to load those rules.';

export const NEW_GAME = 'This game was added after you opened the page. Try again to load it.';

/** A failure whose message is already in a player's words. */
export class Explained extends Error {}

export function isRefusal(error: unknown, ...codes: Code[]): boolean {
  return error instanceof GemfallError && codes.includes(error.code);
}

/** True if asking again would meet the same game, as missing or as faulty as before. */
export const isUpToTheGame = (error: unknown): boolean =>
  lacksRules(error) || isRefusal(error, 'game-fault');

/** Only a game's own schema knows what is wrong with its options, so its words are passed on. */
function aboutOptions({ problem }: GemfallError): string | undefined {
  const faults = (problem.errors ?? []).filter(({ pointer }) => /^\/options(\/|$)/.test(pointer));
  const words = faults.map(({ pointer, detail }) =>
    [...pointer.split('/').slice(2).map(labelOf), printable(detail)].join(': '),
  );
  return faults.length > 0 ? `Check the game's options (${words.join('; ')}).` : undefined;
}

function aboutDeck({ problem }: GemfallError): string | undefined {
  const isAbout = problem.errors?.some(({ pointer }) => /^(\/opponent)?\/deck(\/|$)/.test(pointer));
  return isAbout ? BAD_DECK : undefined;
}

/** What to tell a player of a failure. */
export function reasonOf(error: unknown): string {
  if (error instanceof Explained) return error.message;
  if (error instanceof ConnectionError)
    return 'The server cannot be reached. Check your connection, and try again.';
  if (lacksRules(error)) return NO_RULES;
  // A newer server may have a code that this page has not heard of.
  if (error instanceof GemfallError && error.code in REASONS) {
    const aboutName = error.problem.errors?.some(({ pointer }) => pointer === '/name');
    return aboutName ? BAD_NAME : (aboutOptions(error) ?? aboutDeck(error) ?? REASONS[error.code]);
  }
  console.error(error);
  return 'Something went wrong. Reload the page, and try again.';
}

/** Says why the last action was refused, if it was. */
export function Refusal({ reason }: { reason: string | null }): JSX.Element | null {
  return reason === null ? null : (
    <p role="alert" class="refusal">
      {reason}
    </p>
  );
}
