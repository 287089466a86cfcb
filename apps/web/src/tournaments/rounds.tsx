import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../ui/choice.js';
import { PairingCard } from './pairing-card.js';
import type { Sheet } from './sheet.js';

/** One round's pairings. It keeps up with the tournament unless an earlier round is picked. */
export function Rounds(sheet: Sheet): JSX.Element {
  const { round: latest, pairings } = sheet.tournament;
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
              <PairingCard {...sheet} pairing={pairing} />
            </li>
          ))}
      </ul>
    </section>
  );
}
