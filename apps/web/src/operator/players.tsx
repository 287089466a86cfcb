import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AnyMatch, GemfallClient, Schemas } from 'gemfall/client';
import { printable } from '#narration';
import { Explained, isRefusal, Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { whenOf } from '../ui/when.js';
import { Finder } from './finder.js';

type Player = Schemas['PlayerEntry'];

interface Props {
  readonly operator: GemfallClient<AnyMatch>;
  readonly onPick: (player: Player) => void;
  readonly onChanged: () => void;
}

function explainGone(error: unknown): never {
  throw isRefusal(error, 'not-found') ? new Explained('This player has been erased.') : error;
}

/** An erased player's row keeps its place, so that no other player's buttons come under a finger. */
function PlayerRow({ found, operator, onPick, onChanged }: Props & { found: Player }): JSX.Element {
  const [player, setPlayer] = useState(found);
  useEffect(() => setPlayer(found), [found]);
  const [erased, setErased] = useState(false);
  const action = useAction();
  const { id, suspended } = player;
  const name = printable(player.name);

  const change = (wanted: Schemas['PlayerChange']): void =>
    action.run(() =>
      operator.moderation.changePlayer(id, wanted).then(setPlayer, explainGone).then(onChanged),
    );
  const rename = (): void => {
    const wanted = prompt(`A new name for ${name}:`, player.name);
    if (wanted !== null) change({ name: wanted.trim() });
  };
  const erase = (): void => {
    if (!confirm(`Erase ${name} and end their matches? This cannot be undone.`)) return;
    action.run(async () => {
      await operator.moderation.erasePlayer(id);
      setErased(true);
      onChanged();
    });
  };
  return (
    <li aria-busy={action.busy}>
      <p>
        <bdi>{erased ? 'Deleted player' : name}</bdi>
        {suspended && !erased && <span class="tag lit">Suspended</span>}
      </p>
      <small>Joined {whenOf(player.createdAt)}</small>
      <fieldset class="actions" disabled={erased}>
        <button class="button" onClick={() => onPick(player)}>
          Matches
        </button>
        <button class="button" onClick={rename}>
          Rename
        </button>
        <button class="button" onClick={() => change({ suspended: !suspended })}>
          {suspended ? 'Lift' : 'Suspend'}
        </button>
        <button class="button" onClick={erase}>
          Erase
        </button>
      </fieldset>
      <Refusal reason={action.refusal} />
    </li>
  );
}

export function Players(props: Props): JSX.Element {
  return (
    <section class="panel" aria-label="Players">
      <h2>Players</h2>
      <Finder
        label="Part of a name"
        maxLength={40}
        find={(name, page) => props.operator.moderation.players({ name, ...page })}
      >
        {(player) => <PlayerRow key={player.id} found={player} {...props} />}
      </Finder>
    </section>
  );
}
