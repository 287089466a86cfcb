import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { optionsForm } from '../own-game/options-form.js';
import { Choice } from '../ui/fields.js';
import type { Line } from './dev-api.js';

export type Terms = Omit<Line, 'moves'>;

/** A save may have changed which seats and options there are, and the form shows only those. */
function fitted({ seats, options, seed }: Terms, game: GameInfo): Terms {
  const known = Object.entries(options).filter(([name]) => name in game.options);
  const { min, max } = game.seats;
  return { seats: Math.min(Math.max(seats, min), max), options: Object.fromEntries(known), seed };
}

interface TermsFormProps {
  readonly game: GameInfo;
  readonly terms: Terms;
  readonly onStart: (terms: Terms) => void;
}

/** The seats, seed and options of the next match. */
export function TermsForm({ game, terms, onStart }: TermsFormProps): JSX.Element {
  const [typed, setTyped] = useState(terms);
  const draft = fitted(typed, game);
  const { min, max } = game.seats;
  const counts = Array.from({ length: max - min + 1 }, (_, more) => ({ id: String(min + more) }));
  const start = (submit: Event): void => {
    submit.preventDefault();
    onStart(draft);
  };
  return (
    <form class="panel dev-terms" aria-label="New match" onSubmit={start}>
      <Choice
        label="Seats"
        value={String(draft.seats)}
        options={counts}
        onChange={(seats) => setTyped({ ...draft, seats: Number(seats) })}
      />
      <label>
        Seed
        <input
          required
          maxLength={1000}
          value={draft.seed}
          onInput={({ currentTarget }) => setTyped({ ...draft, seed: currentTarget.value })}
        />
      </label>
      <optionsForm.Fields
        game={game}
        options={draft.options}
        onChange={(options) => setTyped({ ...draft, options })}
      />
      <button class="button">Start again</button>
      <button
        type="button"
        class="button"
        onClick={() => onStart({ ...draft, seed: Math.random().toString(36).slice(2, 8) })}
      >
        New seed
      </button>
    </form>
  );
}
