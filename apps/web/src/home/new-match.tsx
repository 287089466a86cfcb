import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { hasCatalogue } from '../decks/catalogue.js';
import { player } from '../session/identity.js';
import { savedToken } from '../session/tokens.js';
import { Checkbox, Choice, NameField } from '../ui/fields.js';
import { Refusal } from '../ui/refusal.js';
import { openMatch } from '../ui/route.js';
import { useAction } from '../ui/use-action.js';
import { type Opponent, useDeckTerms } from './deck-terms.js';
import { CLOCKS, QUICK_GAME, QuickOrFull, useGameOptions } from './game-terms.js';
import { Seeking, useSeek } from './seeking.js';

interface StartButtonProps {
  readonly label: string;
  readonly busy: boolean;
  readonly onStart: () => void;
}

/** A way to start a match besides the form's own. It too needs the form to be valid. */
function StartButton({ label, busy, onStart }: StartButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button large"
      aria-disabled={busy}
      onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && onStart()}
    >
      {label}
    </button>
  );
}

const USUAL_LEVEL = 'basic';
/** Leaves the clock to the server, which gives a stranger less time than a friend. */
const USUAL_CLOCK = { id: '', name: 'As usual' };

export function NewMatch({
  games,
  firstGame,
  savedName,
}: {
  games: readonly GameInfo[];
  firstGame: string;
  savedName: string;
}): JSX.Element {
  const [form, setForm] = useState({
    game: games.some(({ id }) => id === firstGame) ? firstGame : QUICK_GAME,
    level: USUAL_LEVEL,
    clock: USUAL_CLOCK.id,
    watchable: false,
    listed: false,
  });
  // A name is for the player who typed it, and never for one who has signed in since.
  const [typed, setTyped] = useState<{ text: string; token: string | null }>();
  const name = typed?.token === savedToken() ? typed.text : undefined;
  const change = (field: keyof typeof form) => (value: string | boolean) =>
    setForm({ ...form, [field]: value });
  const game = games.find(({ id }) => id === form.game);
  const levels = game?.levels ?? [];
  // Not every game has every level.
  const level = levels.some(({ id }) => id === form.level) ? form.level : USUAL_LEVEL;
  const { options, fields, description } = useGameOptions(game);
  const decks = useDeckTerms(game && hasCatalogue(game) ? game : undefined);
  const action = useAction();

  const search = useSeek();
  const turnSeconds = form.clock === USUAL_CLOCK.id ? undefined : Number(form.clock);

  const create = async (opponent: Opponent): Promise<void> => {
    const visibility = form.watchable ? 'public' : 'private';
    const terms = { ...decks.addTo({ opponent, options }), turnSeconds, visibility } as const;
    openMatch(await (await player(name)).create({ game: form.game, ...terms }));
  };
  const start = (opponent: Opponent): void => action.run(() => create(opponent));
  const seek = (): void =>
    action.run(async () => {
      const terms = { game: form.game, turnSeconds, deck: decks.ranked() };
      const found = await search.run(await player(name), terms);
      if (found === 'computer') await create({ type: 'computer', level });
      else if (found !== 'leaving') openMatch(found);
    });

  return (
    <form
      class="new-match"
      onSubmit={(event) => {
        event.preventDefault();
        start({ type: 'computer', level });
      }}
    >
      <QuickOrFull game={form.game} onChange={change('game')} />
      <div class="actions">
        <button class="button primary large" aria-disabled={action.busy}>
          Play the computer
        </button>
        <StartButton busy={action.busy} onStart={seek} label="Find an opponent" />
        <StartButton
          busy={action.busy}
          onStart={() => start({ type: 'open', listed: form.listed })}
          label="Invite a friend"
        />
      </div>
      {search.isOn && (
        <Seeking
          game={game?.name ?? form.game}
          clock={CLOCKS.find(({ id }) => id === form.clock)?.name ?? '5 minutes'}
          onStop={() => search.stop('leaving')}
          onComputer={() => search.stop('computer')}
        />
      )}
      <Refusal reason={action.refusal} />
      <div class="panel choices">
        <Choice label="Game" value={form.game} options={games} onChange={change('game')} />
        <Choice label="Level" value={level} options={levels} onChange={change('level')} />
        {fields}
        <Choice
          label="Time for a turn"
          value={form.clock}
          options={[USUAL_CLOCK, ...CLOCKS]}
          onChange={change('clock')}
        />
        <NameField
          label="Your name"
          value={name ?? savedName}
          onChange={(text) => setTyped({ text, token: savedToken() })}
        />
        <p class="hint">
          {levels.find(({ id }) => id === level)?.description} {description} The usual time for a
          turn is a day, or 5 minutes against a stranger.
        </p>
        {decks.fields}
        <Checkbox
          label="List my invitation for anyone"
          checked={form.listed}
          onChange={change('listed')}
        />
        <Checkbox
          label="Let anyone watch"
          checked={form.watchable}
          onChange={change('watchable')}
        />
      </div>
    </form>
  );
}
