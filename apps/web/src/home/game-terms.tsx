// The terms that the forms for a new match and a new tournament both ask for.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { DECK_GAME } from '../decks/catalogue.js';
import { presenterOf } from '../games/presenters.js';
import type { Options } from '../presenter/presenter.js';

interface GameOptions {
  readonly options: Options;
  readonly fields: JSX.Element | null;
  /** What the options mean, if the game says. */
  readonly description?: string | undefined;
}

/** A game's own part of a form. What was chosen for each game is kept while another is picked. */
export function useGameOptions(game: GameInfo | undefined): GameOptions {
  const [byGame, setByGame] = useState(new Map<string, Options>());
  const form = game && presenterOf(game.id).options;
  if (!form) return { options: {}, fields: null };
  const options = byGame.get(game.id) ?? form.usual;
  const choose = (chosen: Options): void => setByGame(new Map(byGame).set(game.id, chosen));
  const fields = <form.Fields game={game} options={options} onChange={choose} />;
  return { options, fields, description: form.describe?.(options, game) };
}

/** The level that every game has. */
export const USUAL_LEVEL = 'basic';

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
