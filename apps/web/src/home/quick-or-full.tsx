import type { JSX } from 'preact';
import { DECK_GAME } from '../decks/catalogue.js';

export const QUICK_GAME = 'gwent';

const WAYS = [
  { id: QUICK_GAME, name: 'Quick game', pitch: 'Few rules, learnt in a minute.' },
  { id: DECK_GAME, name: 'Full game', pitch: 'Heroes, spies, leaders, and decks of your own.' },
];

/** The first choice that a newcomer makes. Any other game is in the form below it. */
export function QuickOrFull({
  game,
  onChange,
}: {
  game: string;
  onChange: (game: string) => void;
}): JSX.Element {
  return (
    <div class="ways">
      {WAYS.map(({ id, name, pitch }) => (
        <button key={id} type="button" aria-pressed={id === game} onClick={() => onChange(id)}>
          <b>{name}</b> <small>{pitch}</small>
        </button>
      ))}
    </div>
  );
}
