import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { AnyMatch, Tournament } from 'gemfall/client';
import { printable, roundName } from '#narration';
import { tournamentLink } from '../ui/route.js';
import { noteAttended, NextMatchBanner } from './summons.js';
import { useTournament } from './use-tournament.js';
import './tournaments.css';

const TIME_FOR_A_RESULT_MS = 4000;
/** Many matches may be on show at once, so none of them holds a request. */
const POLL_MS = { playing: 5000, over: 2000 };

interface Props {
  readonly id: string;
  readonly match: AnyMatch;
}

/** The match's round, unless there is news that explains why it ended or what it still counts for. */
function remarkBeside({ id, you, seats, status }: AnyMatch, tournament: Tournament): string | null {
  const me = you === null ? undefined : seats[you].id;
  const entrant = tournament.entrants.find(({ playerId }) => playerId === me);
  if (entrant?.reason === 'removed') return 'You were removed';
  if (tournament.status === 'cancelled')
    return status === 'playing' ? 'Cancelled: this match goes on' : 'Cancelled';
  const pairing = tournament.pairings.find(({ matchIds }) => matchIds.includes(id));
  return pairing ? roundName(tournament, pairing.round) : null;
}

/** Beside one of a tournament's matches: the way back to it, and on to the reader's next match. */
export function TournamentBar({ id, match }: Props): JSX.Element {
  const matchId = match.id;
  const { value: tournament } = useTournament(
    id,
    match.status === 'playing' ? POLL_MS.playing : POLL_MS.over,
  );
  const mine = tournament?.yourMatchId;
  useEffect(() => {
    if (mine === matchId) noteAttended(matchId);
  }, [mine]);
  const remark = tournament && remarkBeside(match, tournament);
  return (
    <nav class="tournament-bar" aria-label="Tournament">
      <a href={tournamentLink(id)}>
        ← <bdi>{printable(tournament?.name ?? 'Tournament')}</bdi>
      </a>
      {remark && (
        <span role="status" class="tag">
          {remark}
        </span>
      )}
      {mine && mine !== matchId && (
        <NextMatchBanner matchId={mine} afterMs={TIME_FOR_A_RESULT_MS} />
      )}
    </nav>
  );
}
