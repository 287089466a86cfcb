// How a match ended, in words.
import type { MatchSummary, Result, Seat } from '#client';
import { outcomesOf, ownTeams, ranksIn, type SeatOutcome } from '#ranking';
import { type Cast, theyDo } from './cast.js';
import { printable } from './printable.js';

/** A result, or the data of a `MatchEnded`, which in an older log has no ranks. */
type Ending = Omit<Result, 'ranks'> & Partial<Pick<Result, 'ranks'>>;

/** How one seat finished. */
export interface Placing {
  readonly seat: Seat;
  readonly rank: number;
  readonly outcome: SeatOutcome;
  /** If the game keeps scores. */
  readonly score: number | undefined;
  readonly hasLeft: boolean;
}

/** Every seat, best first, and team-mates together. */
export function placingsOf(result: Ending, cast: Cast): Placing[] {
  const { teams = ownTeams(cast.seats.length), left = [] } = cast;
  const ranks = result.ranks ?? ranksIn({ winner: result.winner }, teams);
  const firstOfTeam = ({ seat }: Placing): number =>
    teams.findIndex((team) => team === teams[seat]);
  return outcomesOf({ ranks, teams, left })
    .map((outcome, seat) => ({
      seat,
      rank: ranks[seat] ?? 0,
      outcome,
      score: result.scores?.[seat],
      hasLeft: left.includes(seat),
    }))
    .sort((one, other) => one.rank - other.rank || firstOfTeam(one) - firstOfTeam(other));
}

/** False where the sentence that tells the result says all that a ranking would. */
export const isWorthRanking = ({
  result,
  seats,
}: Pick<MatchSummary, 'result' | 'seats'>): boolean =>
  result !== null && (seats.length > 2 || result.scores !== undefined);

/** True if a player who was told the one has been told the other. */
export function isSameResult(one: Result | null, other: Result | null): boolean {
  const asText = (result: Result | null): string =>
    JSON.stringify([result?.winner, result?.reason, result?.ranks, result?.scores, result?.text]);
  return asText(one) === asText(other);
}

const HOW: Record<Result['reason'], string> = {
  played: '',
  resigned: ' by resignation',
  timeout: ' on time',
  agreed: ' by agreement',
};

/** "Checkmate. Kim (White) wins the match." */
export function matchResult(result: Ending, cast: Cast): string {
  const placings = placingsOf(result, cast);
  const seatsThat = (outcome: SeatOutcome): Seat[] =>
    placings.filter((one) => one.outcome === outcome).map(({ seat }) => seat);
  const [winners, losers] = [seatsThat('win'), seatsThat('loss')];
  const how = HOW[result.reason];
  // Nobody draws by resigning. That leaves computers, which do not play on by themselves.
  const isAbandoned = result.reason === 'resigned';
  let verdict = isAbandoned
    ? 'No person is left, so the match ends here.'
    : `The match is a draw${how}.`;
  if (winners.length > 0) verdict = `${theyDo(cast, winners, 'win')} the match${how}.`;
  else if (losers.length === placings.length)
    verdict = `${theyDo(cast, losers, 'lose')} the match${how}.`;
  return result.text === undefined ? verdict : `${asSentence(result.text)} ${verdict}`;
}

/** A game's own words, with a full stop unless they end as a sentence does. */
export function asSentence(text: string): string {
  const words = printable(text.trim());
  return /\p{Sentence_Terminal}[\p{Pf}"']?$/u.test(words) ? words : `${words}.`;
}
