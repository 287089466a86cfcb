import type { JSX } from 'preact';
import { ConnectionError, GemfallError, type Schemas } from 'gemfall/client';
import { labelOf, lacksRules, printable, whatHappened } from '#narration';

type Code = GemfallError['code'];

export const SUSPENDED = 'You are suspended on this server. Ask whoever runs it to lift that.';

/** For the codes that have one cause. Of any other refusal, only the server knows the reason. */
const REASONS: Partial<Record<Code, string>> = {
  unauthenticated: 'You are signed out. Sign in again to go on.',
  suspended: SUSPENDED,
  'not-your-turn': 'It is not your turn.',
  'card-not-in-hand': 'That card is no longer in your hand.',
  'illegal-move': 'The rules do not allow that move now. Choose another.',
  'stale-move': 'That round ended before your move arrived. Choose again.',
  'match-not-over': 'The match is not over yet. Its replay is ready once it is.',
  'game-not-offered': 'This site no longer offers that game.',
  'already-paired': 'An opponent has been found already.',
  'already-offered': 'A rematch on other terms is on offer between you. Settle that one first.',
  'tournament-started': 'The tournament has already started.',
  'tournament-full': 'The tournament is full.',
  'tournament-over': 'The tournament is over.',
  'tournament-not-over': 'The tournament is not over yet.',
  'already-entered': 'You have already joined this tournament.',
  'not-entered': 'You are not in this tournament.',
  'too-few-entrants': 'A tournament needs at least two players.',
  'version-conflict': 'The match moved on before your move arrived. Choose again.',
  'too-large': 'That is more than the server can take.',
  'internal-error': 'Something went wrong on the server. Try again.',
  'game-fault':
    "This game's rules have a fault, so that could not be done. Tell whoever runs this server.",
};

const NOT_RANKED =
  'That deck is not ranked, and a ranked one is needed here. Pick another, or open it in the deck builder to see why.';
const NOT_SAVED = 'That deck is no longer among your saved decks. Pick another.';
const NOT_PLAYABLE =
  'That deck cannot be played. Pick another, or open it in the deck builder to see why.';

const NO_RULES =
  'This server does not have the rules that this match began under: the game is missing, or has been changed. The match is kept, and no clock runs out meanwhile. Ask whoever runs the server to load those rules.';

export const NEW_GAME =
  'The server did not list this game when you opened the page. If it has been added since, try again.';

/** A failure whose message is already in a player's words. */
export class Explained extends Error {}

export function isRefusal(error: unknown, ...codes: Code[]): boolean {
  return error instanceof GemfallError && codes.includes(error.code);
}

/** True if asking again would meet the same game, as missing or as faulty as before. */
export const isUpToTheGame = (error: unknown): boolean =>
  lacksRules(error) || isRefusal(error, 'game-fault');

/** Says what is wrong with the fields that the player filled in, under their names. */
function aboutFields(faults: readonly Schemas['FieldError'][]): string {
  const ofDeck = faults.find(({ pointer }) => /^(\/opponents\/\d)?\/deck(\/|$)/.test(pointer));
  if (ofDeck?.detail.includes('ranked deck')) return NOT_RANKED;
  if (ofDeck) return ofDeck.detail.includes('has saved') ? NOT_SAVED : NOT_PLAYABLE;
  const sentences = faults.map(({ pointer, detail }) => {
    const [field = 'request', ...path] = pointer.split('/').slice(1).map(labelOf);
    return field === 'options'
      ? `Check the game's options (${[...path, printable(detail)].join(': ')}).`
      : `The ${[field, ...path].join("'s ")} ${printable(detail)}.`;
  });
  return sentences.join(' ');
}

/** What to tell a player of a failure. */
export function reasonOf(error: unknown): string {
  if (error instanceof Explained) return error.message;
  if (error instanceof ConnectionError)
    return 'The server cannot be reached. Check your connection, and try again.';
  if (lacksRules(error)) return NO_RULES;
  if (!(error instanceof GemfallError)) {
    console.error(error);
    return 'Something went wrong. Reload the page, and try again.';
  }
  const { code, problem } = error;
  if (problem.errors) return aboutFields(problem.errors);
  // A limit's advice is for players too.
  if (code === 'rate-limited') return printable(error.message);
  return REASONS[code] ?? whatHappened(error);
}

/** Says why the last action was refused, if it was. */
export function Refusal({ reason }: { reason: string | null }): JSX.Element | null {
  return reason === null ? null : (
    <p role="alert" class="refusal">
      {reason}
    </p>
  );
}
