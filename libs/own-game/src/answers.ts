// What a game's functions may answer. Each of these gives the answer as it is kept, or throws.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { BrokenRule, sketch } from './broken-rule.js';
import type { Result, Seat } from './definition.js';
import { MOST_STATE_BYTES } from './limits.js';
import { flawIn, holdTo, roundTrip } from './plain-json.js';

export function atOnce(answer: unknown): unknown {
  if (typeof (Object(answer) as { then?: unknown }).then !== 'function') return answer;
  // Left alone, its rejection would end the process.
  Promise.resolve(answer).catch(() => undefined);
  throw new BrokenRule(
    'It returned a promise. Every part of a game answers at once, with no async or await.',
  );
}

export function asValidation(answer: unknown): StandardSchemaV1.Result<unknown> {
  if (typeof answer === 'object' && answer) return answer as StandardSchemaV1.Result<unknown>;
  throw new BrokenRule(
    `It returned ${sketch(answer)}. Use a Standard Schema, such as one of zod's.`,
  );
}

/** The keys that lead to what a schema refused. */
export function pathOf({ path = [] }: StandardSchemaV1.Issue): PropertyKey[] {
  return Array.from(path, (step) => (typeof step === 'object' ? step.key : step));
}

export function asFairness(answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  throw new BrokenRule(`It returned ${sketch(answer)}. Return true or false.`);
}

export function asState(answer: unknown): unknown {
  if (answer === undefined) throw new BrokenRule('It returned nothing. Return the state.');
  const flaw = flawIn(answer);
  if (flaw !== null) throw new BrokenRule(`The state is not plain JSON: state${flaw}`);
  return roundTrip(answer, 'state', MOST_STATE_BYTES);
}

/** In rising order. */
export function asSeats(answer: unknown): readonly Seat[] {
  if (Array.isArray(answer)) {
    const seats = ([0, 1] as const).filter((seat) => answer.includes(seat));
    if (seats.length === answer.length) return seats;
  }
  throw new BrokenRule(`It returned ${sketch(answer)}. Return [0], [1] or [0, 1].`);
}

export function asResult(answer: unknown): Result | null {
  if (answer === null) return null;
  const { winner } = Object(answer) as { winner?: unknown };
  if (winner === null) return { winner };
  if (winner === 0 || winner === 1) return { winner: winner === 1 ? 1 : 0 };
  throw new BrokenRule(
    `It returned ${sketch(answer)}. Return null while the match goes on, and then { winner: 0 }, { winner: 1 } or, for a draw, { winner: null }.`,
  );
}

export function asView(answer: unknown): unknown {
  if (answer !== undefined) return roundTrip(answer, 'view', MOST_STATE_BYTES);
  throw new BrokenRule('It returned nothing. Return a view, also for a spectator: seat null.');
}

export function asShownMove(answer: unknown): unknown {
  return roundTrip(answer ?? null, 'move', MOST_STATE_BYTES);
}

export function asDrawing(answer: unknown): string {
  if (typeof answer !== 'string')
    throw new BrokenRule(`It returned ${sketch(answer)}. Return one string: lines.join('\\n').`);
  holdTo(MOST_STATE_BYTES, answer, 'drawing');
  return answer;
}
