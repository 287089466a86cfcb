import {
  check,
  invalid,
  invalidField,
  isRefusal,
  type Loadout,
  type Refusal,
  refusal,
} from '#match';
import { withConsequences } from './consequences.js';
import {
  LEAST_ENTRANTS,
  type LeavingReason,
  type MatchOutcome,
  MOST_ENTRANTS,
  MOST_NO_SHOWS,
  type Plan,
  planSchema,
  TOURNAMENT_FORMAT_VERSION,
  type TournamentEvent,
} from './events.js';
import { formatOf } from './formats/formats.js';
import { awaitedMatch, cameTo, noShowsIn } from './pairing.js';
import { entrantIn, hasLeft, pairingsOf, type Tournament } from './tournament.js';

/** The first event of a tournament. Whether the options suit the game is for the game to say. */
export function create(
  plan: Plan,
  formatVersion = TOURNAMENT_FORMAT_VERSION,
): TournamentEvent[] | Refusal {
  const checked = check(planSchema, plan);
  if ('faults' in checked) return invalid(checked.faults);
  if (plan.rounds !== null && plan.format !== 'swiss')
    return invalidField('rounds', 'is only for Swiss: in other formats the entrants decide it');
  if ((plan.turnSeconds === null) === (plan.clock === undefined))
    return invalidField('clock', 'is needed exactly when there is no turnSeconds');
  if ('seed' in plan.options)
    return invalidField('options.seed', 'cannot be chosen: every match gets a deal of its own');

  return [{ type: 'TournamentCreated', data: { formatVersion, ...checked.value } }];
}

/** What can be asked of a tournament. Who may ask is for the caller to check. */
export type TournamentCommand =
  | { readonly type: 'join'; readonly playerId: string; readonly loadout?: Loadout }
  | {
      readonly type: 'withdraw';
      readonly playerId: string;
      readonly reason: 'withdrawn' | 'removed';
    }
  | { readonly type: 'start' }
  | { readonly type: 'record'; readonly matchId: string; readonly outcome: MatchOutcome }
  | { readonly type: 'cancel' };

type Answer = readonly TournamentEvent[] | Refusal;

/** The events that a command comes to, with all that follows. None means that nothing is left to do. */
export function decide(tournament: Tournament, command: TournamentCommand): Answer {
  const answer = answerTo(tournament, command);
  return isRefusal(answer) ? answer : withConsequences(tournament, answer);
}

function answerTo(tournament: Tournament, command: TournamentCommand): Answer {
  switch (command.type) {
    case 'join':
      return join(tournament, command.playerId, command.loadout);
    case 'withdraw':
      return withdraw(tournament, command.playerId, command.reason);
    case 'start':
      return start(tournament);
    case 'record':
      return record(tournament, command.matchId, command.outcome);
    case 'cancel':
      return cancel(tournament);
  }
}

function join(tournament: Tournament, playerId: string, loadout: Loadout | undefined): Answer {
  if (tournament.status !== 'open') return tooLate(tournament);
  if (entrantIn(tournament, playerId))
    return refusal('already-entered', 'You have entered already. To change decks, withdraw first.');
  const most = MOST_ENTRANTS[tournament.plan.format];
  if (tournament.entrants.length >= most)
    return refusal('tournament-full', `This format takes at most ${most} entrants.`);
  return [{ type: 'EntrantJoined', data: { playerId, ...(loadout && { loadout }) } }];
}

function withdraw(tournament: Tournament, playerId: string, reason: LeavingReason): Answer {
  const entrant = entrantIn(tournament, playerId);
  const who = reason === 'removed' ? 'That player has' : 'You have';
  if (!entrant) return refusal('not-entered', `${who} not entered this tournament.`);
  if (entrant.withdrawn) return [];
  if (tournament.status !== 'open' && tournament.status !== 'playing') return tooLate(tournament);
  return [{ type: 'EntrantWithdrew', data: { playerId, reason } }];
}

function start(tournament: Tournament): Answer {
  if (tournament.status !== 'open') return tooLate(tournament);
  const { plan, entrants } = tournament;
  if (entrants.length < LEAST_ENTRANTS)
    return refusal(
      'too-few-entrants',
      `Wait until at least ${LEAST_ENTRANTS} players have joined.`,
    );
  const rounds = plan.rounds ?? formatOf(plan).roundsFor(entrants.length);
  return [{ type: 'TournamentStarted', data: { rounds } }];
}

/** A result may be reported any number of times, and at any time. Only an awaited one counts. */
function record(tournament: Tournament, matchId: string, reported: MatchOutcome): Answer {
  if (tournament.status !== 'playing') return [];
  const pairing = tournament.current.find((one) => awaitedMatch(one)?.matchId === matchId);
  const match = pairing && awaitedMatch(pairing);
  if (!pairing || !match) return [];
  const { round, table } = pairing;
  const outcome = formatOf(tournament.plan).recorded(reported);
  const lapsed = noShowsIn({ ...match, outcome }).filter((id) => hadLastChance(tournament, id));
  return [
    { type: 'ResultRecorded', data: { round, table, matchId, outcome } },
    ...lapsed.map((playerId): TournamentEvent => {
      return { type: 'EntrantWithdrew', data: { playerId, reason: 'no-show' } };
    }),
  ];
}

/** True if one more no-show withdraws a player. Only coming to a match ends a run of them. */
function hadLastChance(tournament: Tournament, playerId: string): boolean {
  const missed = pairingsOf(tournament)
    .flatMap(({ matches }) => matches.flatMap((match) => cameTo(match, playerId) ?? []))
    .slice(1 - MOST_NO_SHOWS)
    .filter((came) => !came);
  return missed.length === MOST_NO_SHOWS - 1 && !hasLeft(tournament, playerId);
}

function cancel(tournament: Tournament): Answer {
  if (tournament.status === 'cancelled') return [];
  if (tournament.status === 'finished') return tooLate(tournament);
  return [{ type: 'TournamentCancelled', data: {} }];
}

function tooLate({ status }: Tournament): Refusal {
  return status === 'playing'
    ? refusal('tournament-started', 'The tournament has started, and entries are closed.')
    : refusal('tournament-over', `The tournament is ${status}. Enter another.`);
}
