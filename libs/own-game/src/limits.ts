// What a game of one's own may take. Chess and Go on nine lines fit with room to spare.

/** As JSON. The same holds for a view, and for its drawing. */
export const MOST_STATE_BYTES = 256 * 1024;
export const MOST_MOVE_BYTES = 1024;
/** A refusal, a result's text or a move in words. It has room to quote a move. */
export const MOST_TEXT_BYTES = 4096;
/** For one seat in one state. */
export const MOST_LEGAL_MOVES = 5000;
/** Of all seats together. A match that has no result by then has no winner. */
export const MOST_MOVES = 5000;
/**
 * For one move, with its `legalMoves`, `play`, `result`, `toMove` and all views of the new position
 * together, and for any other single call.
 */
export const MOST_CALL_MS = 1000;
