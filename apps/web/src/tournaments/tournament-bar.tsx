import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { AnyMatch } from 'gemfall/client';
import { printable, roundName } from '#narration';
import { tournamentLink } from '../ui/route.js';
import { noteAttended, Summons } from './summons.js';
import { useTournament } from './use-tournament.js';
import './tournaments.css';

const TIME_FOR_A_RESULT_MS = 4000;

interface Props {
  readonly id: string;
  readonly match: AnyMatch;
}

/** Beside one of a tournament's matches: the way back to it, and on to the reader's next match. */
export function TournamentBar({ id, match }: Props): JSX.Element {
  const matchId = match.id;
  const { value: tournament } = useTournament(id);
  const mine = tournament?.yourMatchId;
  useEffect(() => {
    if (mine === matchId) noteAttended(matchId);
  }, [mine]);
  const pairing = tournament?.pairings.find(({ matchIds }) => matchIds.includes(matchId));
  return (
    <nav class="tournament-bar" aria-label="Tournament">
      <a href={tournamentLink(id)}>
        ← <bdi>{printable(tournament?.name ?? 'Tournament')}</bdi>
      </a>
      {tournament && pairing && <span class="tag">{roundName(tournament, pairing.round)}</span>}
      {mine && mine !== matchId && <Summons matchId={mine} afterMs={TIME_FOR_A_RESULT_MS} />}
    </nav>
  );
}
