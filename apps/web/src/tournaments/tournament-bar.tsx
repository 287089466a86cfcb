import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { AnyMatch, Tournament } from 'gemfall/client';
import { printable, roundName } from '#narration';
import { matchLink, openMatch, tournamentLink } from '../ui/route.js';
import { tabStorage } from '../ui/storage.js';
import { useTournament } from './tournament-view.js';
import './tournaments.css';

const ATTENDED = 'gemfall.attended';

/** Notes that this tab has shown its player's match, so that they are free to look elsewhere. */
const noteAttended = (matchId: string): void => void tabStorage.set(ATTENDED, matchId);

interface NextMatchBannerProps {
  readonly matchId: string;
  /** Time to take in what is on the page. */
  readonly afterMs: number;
}

/** Takes a player to their match, once. After that it only shows the way back. */
export function NextMatchBanner({ matchId, afterMs }: NextMatchBannerProps): JSX.Element {
  const isNew = tabStorage.get(ATTENDED) !== matchId;
  useEffect(() => {
    if (!isNew) return undefined;
    const timer = setTimeout(() => openMatch({ id: matchId }), afterMs);
    return () => clearTimeout(timer);
  }, [matchId]);
  return (
    <div class="panel banner summons">
      <p role="alert">{isNew ? 'Your next match is starting…' : 'Your match is under way.'}</p>
      <a class="button primary" href={matchLink(matchId)}>
        Go to your match
      </a>
    </div>
  );
}

const TIME_FOR_A_RESULT_MS = 4000;
/** Many matches may be on show at once, so none of them holds a request. */
const POLL_MS = { playing: 5000, over: 2000 };

interface TournamentBarProps {
  readonly id: string;
  readonly match: AnyMatch;
}

/** The match's round, unless there is news that explains why it ended or what it still counts for. */
function remarkBeside({ id, you, seats, status }: AnyMatch, tournament: Tournament): string | null {
  const me = you === null ? undefined : seats[you]?.id;
  const entrant = tournament.entrants.find(({ playerId }) => playerId === me);
  if (entrant?.reason === 'removed') return 'You were removed';
  if (tournament.status === 'cancelled')
    return status === 'playing' ? 'Cancelled: this match goes on' : 'Cancelled';
  const pairing = tournament.pairings.find(({ matchIds }) => matchIds.includes(id));
  return pairing ? roundName(tournament, pairing.round) : null;
}

/** Beside one of a tournament's matches: the way back to it, and on to the reader's next match. */
export function TournamentBar({ id, match }: TournamentBarProps): JSX.Element {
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

export function BackToTournament({ id }: { id: string }): JSX.Element {
  return (
    <a class="button primary" href={tournamentLink(id)}>
      Back to the tournament
    </a>
  );
}
