import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../ui/choice.js';
import { PairingCard } from './pairing-card.js';
import type { TournamentView } from './sheet.js';

/** One round's pairings. It keeps up with the tournament unless an earlier round is picked. */
export function Rounds(view: TournamentView): JSX.Element {
  const { round: latest, pairings } = view.tournament;
  const [earlier, setEarlier] = useState<number>();
  const shown = earlier ?? latest;
  return (
    <section class="panel" aria-label="Pairings">
      <div class="headed">
        <h2>Pairings</h2>
        <Choice
          label="Round"
          value={String(shown)}
          options={Array.from({ length: latest }, (_, index) => ({ id: String(index + 1) }))}
          onChange={(id) => setEarlier(Number(id) === latest ? undefined : Number(id))}
        />
      </div>
      <ul class="pairings">
        {pairings
          .filter(({ round }) => round === shown)
          .map((pairing) => (
            <li key={pairing.players.join()}>
              <PairingCard {...view} pairing={pairing} />
            </li>
          ))}
      </ul>
    </section>
  );
}
