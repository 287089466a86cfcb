import type { JSX } from 'preact';
import type { TournamentView } from './sheet.js';

export function Entrants({ tournament: { entrants }, nameOf, me }: TournamentView): JSX.Element {
  return (
    <section class="panel" aria-label="Players">
      <h2>Players</h2>
      {entrants.length === 0 ? (
        <p class="hint">Nobody has joined.</p>
      ) : (
        <ol class="entrants">
          {entrants.map(({ playerId }) => (
            <li key={playerId}>
              <bdi>{nameOf(playerId)}</bdi> {playerId === me && <small>(you)</small>}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
