import type { JSX } from 'preact';
import type { GameInfo } from 'gemfall/client';
import { useTitle } from '../ui/use-title.js';
import { NewTournament } from './new-tournament.js';
import { TournamentList } from './tournament-list.js';
import './tournaments.css';

export function TournamentsPage({ games }: { games: readonly GameInfo[] }): JSX.Element {
  useTitle('Tournaments');
  return (
    <div class="tournament">
      <h1>Tournaments</h1>
      <NewTournament games={games} />
      <div class="lists">
        <TournamentList title="Open or under way" statuses={['open', 'playing']} games={games} />
        <TournamentList title="Over" statuses={['finished', 'cancelled']} games={games} />
      </div>
    </div>
  );
}
