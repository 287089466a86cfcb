// What a game's functions may answer. Each of these gives the answer as it is kept, or throws.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { type GameResult, MOST_SEATS, ownTeams, winnerBy } from '#ranking';
import { BrokenRule, sketch } from './broken-rule.js';
import type { Seat } from './definition.js';
import { MOST_STATE_BYTES, MOST_TEXT_BYTES } from './limits.js';
import { isRecord } from './places.js';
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

export function asTeams(answer: unknown, seats: number): readonly number[] {
  if (isPerSeat(answer, seats, Number.isSafeInteger)) return answer.map(withoutSign);
  throw new BrokenRule(
    `It returned ${sketch(answer)} for ${seats} seats. Return a whole number for each seat, the same for team-mates, such as [${ownTeams(
      seats,
    )
      .map((seat) => seat % 2)
      .join(', ')}].`,
  );
}

function isPerSeat(list: unknown, seats: number, holds: (n: number) => boolean): list is number[] {
  if (!Array.isArray(list) || list.length !== seats) return false;
  return Array.from<unknown>(list).every((item) => typeof item === 'number' && holds(item));
}

/** JSON has no -0, and a replay must get the very value that was logged. */
const withoutSign = (value: number): number => value + 0;

/** In rising order. */
export function asSeats(answer: unknown, count: number): readonly Seat[] {
  if (Array.isArray(answer)) {
    const seats = ownTeams(count).filter((seat) => answer.includes(seat));
    if (seats.length === answer.length) return seats;
  }
  throw new BrokenRule(
    `It returned ${sketch(answer)}. Return [0], or another list of different seats from 0 to ${count - 1}.`,
  );
}

export const RESULT_FIELDS = ['winner', 'ranks', 'scores', 'text'];

export function asResult(answer: unknown, teams: readonly number[]): GameResult | null {
  if (answer === null) return null;
  const given = isRecord(answer) ? answer : {};
  const wrong = (remedy: string): BrokenRule =>
    new BrokenRule(`It returned ${sketch(answer)}. ${remedy}`);
  const stranger = Object.keys(given).find(
    (field) => given[field] !== undefined && !RESULT_FIELDS.includes(field),
  );
  if (stranger !== undefined) {
    throw wrong(
      `A result has no field ${stranger}. It has winner or ranks, and may add scores, and text for the players, such as "Checkmate".`,
    );
  }
  const decided = decidedIn(given, teams, wrong);
  const { scores = null, text = null } = given;
  if (scores !== null && !isPerSeat(scores, teams.length, Number.isFinite))
    throw wrong(`Make scores a list of ${teams.length}, with a finite number for each seat.`);
  return {
    ...decided,
    ...(scores && { scores: scores.map(withoutSign) }),
    ...(text !== null && { text: asText(text) }),
  };
}

/** A result as formats 1 and 2 read it. They drop every other field, so such a match can still end. */
export function asWinnerOnly(answer: unknown): GameResult | null {
  const { winner, ranks } = Object(answer) as Record<string, unknown>;
  const kept = winner === undefined ? { ranks } : { winner };
  const result = asResult(winner === undefined && ranks === undefined ? answer : kept, ownTeams(2));
  return result && 'ranks' in result ? { winner: winnerBy(result.ranks) } : result;
}

function decidedIn(
  { winner, ranks }: Record<string, unknown>,
  teams: readonly number[],
  wrong: (remedy: string) => BrokenRule,
): GameResult {
  const seats = teams.length;
  if (ranks === undefined) {
    if (winner === null) return { winner };
    const seat = ownTeams(seats).find((one) => one === winner);
    if (seat !== undefined) return { winner: seat };
    if (seats === 1)
      throw wrong(
        'Return null while the match goes on, and then { ranks: [1] } for a win or { ranks: [2] } for a loss.',
      );
    throw wrong(
      `Return null while the match goes on, and then { winner } with a seat from 0 to ${seats - 1} or null for a draw, or { ranks } with a rank for each seat.`,
    );
  }
  if (winner !== undefined) throw wrong('Give either winner or ranks: each implies the other.');
  if (!isPerSeat(ranks, seats, (rank) => Number.isInteger(rank) && rank >= 1 && rank <= MOST_SEATS))
    throw wrong(
      `Make ranks a list of ${seats}, with a whole number for each seat: from 1, the best, to ${MOST_SEATS}.`,
    );
  if (teams.some((team, seat) => ranks[seat] !== ranks[teams.indexOf(team)]))
    throw wrong(
      `Team-mates share a rank, and the teams are ${sketch(teams)}. Rank the teams, and put what each seat did in scores.`,
    );
  return { ranks: [...ranks] };
}

/** Words for a player. They may end up in a log, which cannot hold a NUL or half a character. */
export function asText(answer: unknown): string {
  if (typeof answer !== 'string' || answer.trim() === '')
    throw new BrokenRule(`It gave ${sketch(answer)} as words for a player. Give some text.`);
  holdTo(MOST_TEXT_BYTES, answer, 'text');
  return answer.toWellFormed().replaceAll('\0', '\uFFFD');
}

export function asRefusal(answer: unknown): string | null {
  if (answer === null) return null;
  if (typeof answer === 'string') return asText(answer);
  throw new BrokenRule(
    `It returned ${sketch(answer)}. Return null for a legal move, and otherwise why not, as text.`,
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
