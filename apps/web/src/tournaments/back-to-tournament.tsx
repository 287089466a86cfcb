import type { JSX } from 'preact';
import { tournamentLink } from '../ui/route.js';

export function BackToTournament({ id }: { id: string }): JSX.Element {
  return (
    <a class="button primary" href={tournamentLink(id)}>
      Back to the tournament
    </a>
  );
}
