import { aboveLeavers, countTeams, type GameResult, ranksIn, winnerBy } from '#ranking';
import { isRefusal, type Refusal, refusal } from '#refusal';
import { banksAt, freshDeadline, isOutOfTime, seatsOutOfTime, turnChanged } from '../clocks.js';
import type { LifeCycleEvent, Result } from '../events.js';
import { asLogged, firstFormatWith, raisedTo } from '../formats.js';
import { hasLeft, isPerson, type Match, type Playing, seatOf, teamsOf } from '../match.js';
import { type Seat, seatsWhere } from '../seat.js';
import { chanceOf } from '../setup.js';
import { callOff, type Moment, type Phase } from './phase.js';

const begun = (): Refusal =>
  refusal('seat-taken', 'Every seat is taken and play has begun. Resign to leave.');

const NO_WINNER: GameResult = { winner: null };

/** The game decides what a move does; this phase adds turns, the clock, leaving and the ending. */
export function playing({ board, toMove, deadline, drawOffers = [] }: Playing): Phase {
  /** The same turn goes on, among whoever is there in `after`. */
  const sameTurn = ({ match, now }: Moment, after = match, until = now): LifeCycleEvent =>
    turnChanged(after, now, { toMove, deadline, banks: banksAt(match, until) });

  /** What follows when some seats leave. The others play on if they can. */
  function leaving(moment: Moment, seats: Seat[], reason: Result['reason']): LifeCycleEvent {
    const match = { ...moment.match, left: [...moment.match.left, seats] };
    if (!canGoOn(match)) return matchEnded(match, NO_WINNER, reason);
    if (allAgree(match, drawOffers)) return matchEnded(match, NO_WINNER, 'agreed');
    return sameTurn(moment, match);
  }

  return {
    join: ({ match }, { playerId }) =>
      refusal(
        'seat-taken',
        seatOf(match, playerId) === null
          ? 'Every seat is taken. Join another match.'
          : 'You are seated already. Read the match, and play.',
      ),
    seatComputer: begun,
    cancel: begun,

    move({ game, match, now }, seat, move) {
      const round = game.round?.(board);
      const meant = 'round' in move ? move.round : undefined;
      if (round !== undefined && typeof meant === 'number' && meant !== round) {
        return refusal(
          'stale-move',
          `That move is for round ${meant}, but this is round ${round}. Read the match again.`,
        );
      }
      if (!toMove.includes(seat)) {
        return refusal('not-your-turn', 'It is not your turn. Wait until you are in toMove.');
      }
      if (isOutOfTime(match, seat, now)) return refusal('not-your-turn', 'Your time has run out.');

      const outcome = game.decide(board, seat, move, chanceOf(match.setup));
      if (isRefusal(outcome)) return outcome;
      const result = game.result(outcome.state);
      if (result) return [...outcome.events, matchEnded(match, result, 'played')];

      // Where seats move at once, one that finishes leaves the others' clock running.
      const next = game.toMove(outcome.state);
      const finishedEarly = next.every((one) => one !== seat && toMove.includes(one));
      const stillShared = game.sharesClock?.(board) === true && game.sharesClock(outcome.state);
      const turn = {
        toMove: next,
        banks: banksAt(match, now, seat),
        deadline: finishedEarly || stillShared ? deadline : freshDeadline(match.setup, now),
      };
      return [...outcome.events, turnChanged(match, now, turn)];
    },

    resign: (moment, seat): LifeCycleEvent[] | Refusal =>
      unlessPerson(moment.match, seat) ?? [
        { type: 'PlayerResigned', data: { seat } },
        leaving(moment, [seat], 'resigned'),
      ],

    offerDraw(moment, seat): LifeCycleEvent[] | Refusal {
      const { match } = moment;
      const refused = unlessPerson(match, seat) ?? whyNoDraw(match, drawOffers.includes(seat));
      if (refused) return refused;
      const offered: LifeCycleEvent = { type: 'DrawOffered', data: { seat } };
      if (!allAgree(match, [...drawOffers, seat])) return [offered, sameTurn(moment)];
      const setup = raisedTo(match.setup, firstFormatWith(offered));
      return [offered, matchEnded({ ...match, setup }, NO_WINNER, 'agreed')];
    },

    giveTimeBack(moment, milliseconds): LifeCycleEvent[] | Refusal {
      const { match, now } = moment;
      if (!match.banks || deadline === null || milliseconds > now - Date.parse(match.at))
        return refusal('forbidden', 'No bank has spent so much since the last event.');
      const given: LifeCycleEvent = { type: 'TimeGivenBack', data: { milliseconds } };
      return [given, sameTurn(moment, match, now - milliseconds)];
    },

    callOff,

    runsOutAt: () => (deadline === null ? null : Date.parse(deadline)),

    runOut(moment): LifeCycleEvent[] {
      const seats = seatsOutOfTime(moment.match);
      return [{ type: 'TurnTimedOut', data: { seats } }, leaving(moment, seats, 'timeout')];
    },
  };
}

function unlessPerson(match: Match, seat: Seat): Refusal | null {
  if (isPerson(match, seat)) return null;
  return hasLeft(match, seat)
    ? refusal('already-left', 'You have left this match, and the computer plays your seat.')
    : refusal('forbidden', 'A computer plays to the end.');
}

const peopleAt = (match: Match): Seat[] =>
  seatsWhere(match.seats, (_, seat) => isPerson(match, seat));

/** Someone has to be there to play for and, if there were several teams, to play against. */
function canGoOn(match: Match): boolean {
  const teams = teamsOf(match.setup);
  const staying = teams.filter((_, seat) => !hasLeft(match, seat));
  return peopleAt(match).length > 0 && countTeams(staying) >= Math.min(2, countTeams(teams));
}

function allAgree(match: Match, drawOffers: readonly Seat[]): boolean {
  return peopleAt(match).every((seat) => drawOffers.includes(seat));
}

function whyNoDraw({ seats, setup }: Match, hasOffered: boolean): Refusal | null {
  if (seats.some(({ type }) => type === 'computer'))
    return refusal('no-draw', 'A computer never agrees to a draw. Play on, or resign.');
  if (countTeams(teamsOf(setup)) < 2)
    return refusal('no-draw', 'There is no other team to draw with. Play on, or resign.');
  return hasOffered ? refusal('no-draw', 'Your offer stands. Wait for the others.') : null;
}

function matchEnded(match: Match, result: GameResult, reason: Result['reason']): LifeCycleEvent {
  const teams = teamsOf(match.setup);
  const ranks = [...aboveLeavers({ ranks: ranksIn(result, teams), teams }, match.left)];
  const { scores, text } = result;
  const data = asLogged(match.setup, {
    winner: winnerBy(ranks),
    reason,
    ranks,
    ...(scores && { scores: [...scores] }),
    ...(text !== undefined && { text }),
  });
  return { type: 'MatchEnded', data };
}
