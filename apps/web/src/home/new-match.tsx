import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo, NewMatch as Request } from 'gemfall/client';
import { useAction } from '../use-action.js';
import { Refusal } from '../refusal.js';
import { openMatch } from '../route.js';
import { player } from '../session.js';

const CLOCKS = [
  { id: '86400', name: 'A day' },
  { id: '300', name: '5 minutes' },
  { id: '60', name: '1 minute' },
];

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly { id: string; name?: string }[];
  readonly onChange: (id: string) => void;
}

function Choice({ label, value, options, onChange }: ChoiceProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(({ id, name = id }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NewMatch({
  games,
  savedName,
}: {
  games: readonly GameInfo[];
  savedName: string;
}): JSX.Element {
  const [form, setForm] = useState({
    game: 'gwent',
    level: 'basic',
    deck: 'standard',
    clock: '86400',
    watchable: false,
  });
  const [name, setName] = useState<string>();
  const change = (field: keyof typeof form) => (value: string | boolean) =>
    setForm({ ...form, [field]: value });
  const { levels = [], decks = [] } = games.find(({ id }) => id === form.game) ?? {};
  const action = useAction();

  const start = (opponent: Request['opponent']): void =>
    action.run(async () => {
      // Ids of games and decks come from the server's own list, which the types cannot know.
      const chosen = {
        game: form.game,
        options: decks.length > 0 ? { decks: [form.deck, form.deck] } : {},
      } as Request;
      const terms = {
        opponent,
        turnSeconds: Number(form.clock),
        visibility: form.watchable ? 'public' : 'private',
      } as const;
      openMatch(await (await player(name)).create({ ...chosen, ...terms }));
    });

  return (
    <form
      class="new-match"
      onSubmit={(event) => {
        event.preventDefault();
        start({ type: 'computer', level: form.level });
      }}
    >
      <div class="actions">
        <button class="button primary large" aria-disabled={action.busy}>
          Play the computer
        </button>
        <button
          type="button"
          class="button large"
          aria-disabled={action.busy}
          onClick={() => start({ type: 'open' })}
        >
          Invite a friend
        </button>
      </div>
      <Refusal reason={action.refusal} />
      <div class="panel choices">
        <Choice label="Game" value={form.game} options={games} onChange={change('game')} />
        <Choice label="Level" value={form.level} options={levels} onChange={change('level')} />
        {decks.length > 0 && (
          <Choice label="Deck" value={form.deck} options={decks} onChange={change('deck')} />
        )}
        <Choice
          label="Time for a turn"
          value={form.clock}
          options={CLOCKS}
          onChange={change('clock')}
        />
        <label>
          Your name
          <input
            value={name ?? savedName}
            placeholder="Guest"
            maxLength={40}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <p class="hint">
          {levels.find(({ id }) => id === form.level)?.description}{' '}
          {decks.find(({ id }) => id === form.deck)?.description}
        </p>
        <label class="check">
          <input
            type="checkbox"
            checked={form.watchable}
            onChange={({ currentTarget }) => change('watchable')(currentTarget.checked)}
          />
          Let anyone watch
        </label>
      </div>
    </form>
  );
}
