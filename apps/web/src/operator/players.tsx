import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type AnyMatch, ConnectionError, type GemfallClient, type Schemas } from 'gemfall/client';
import { taggedName } from '#narration';
import { SignInLink } from '../identity/sign-in.js';
import { useSite } from '../site/site.js';
import { Modal } from '../ui/modal.js';
import { Explained, isRefusal, Refusal } from '../ui/refusal.js';
import { playerLink } from '../ui/route.js';
import { Tagged } from '../ui/tagged.js';
import { whenOf } from '../ui/time.js';
import { useAction } from '../ui/use-action.js';
import { Finder } from './finder.js';
import { OnOff } from './row-actions.js';

interface NewTokenProps {
  readonly player: Schemas['PlayerEntry'];
  readonly token: string;
  readonly onClosed: () => void;
}

/** Over the page, so that it moves no row, and is on the screen no longer than it has to be. */
function NewToken({ player, token, onClosed }: NewTokenProps): JSX.Element {
  return (
    <Modal label="A new token" heading={<Tagged {...player} />} onClosed={onClosed}>
      {() => (
        <>
          <SignInLink label="Their new sign-in link" token={token} />
          <p class="hint">
            It is shown only this once. Give it to this player alone: whoever has it can play as
            them. {player.suspended && 'It works once their suspension is lifted.'}
          </p>
        </>
      )}
    </Modal>
  );
}

type Player = Schemas['PlayerEntry'];

interface PlayersProps {
  readonly operator: GemfallClient<AnyMatch>;
  readonly onPick: (player: Player) => void;
  readonly onChanged: () => void;
}

function explainGone(error: unknown): never {
  throw isRefusal(error, 'not-found') ? new Explained('This player has been erased.') : error;
}

function explainLost(error: unknown): never {
  if (!(error instanceof ConnectionError)) return explainGone(error);
  throw new Explained('No answer came, but the old token may be dead. Press New token again.');
}

/** An erased player's row keeps its place, so that no other player's buttons come under a finger. */
function PlayerRow({
  found,
  operator,
  onPick,
  onChanged,
}: PlayersProps & { found: Player }): JSX.Element {
  const [player, setPlayer] = useState(found);
  useEffect(() => setPlayer(found), [found]);
  const [erased, setErased] = useState(false);
  const [token, setToken] = useState<string>();
  const [unlinked, setUnlinked] = useState(false);
  const provider = useSite()?.provider;
  const action = useAction();
  const { id, suspended } = player;
  const name = taggedName(player);

  const change = (wanted: Schemas['PlayerChange']): Promise<void> =>
    operator.moderation.changePlayer(id, wanted).then(setPlayer, explainGone).then(onChanged);
  const suspend = (wanted: boolean): void => action.run(() => change({ suspended: wanted }));
  const rename = (): void =>
    action.run(async () => {
      const wanted = prompt(`A new name for ${name}:`, player.name);
      if (wanted !== null) await change({ name: wanted.trim() });
    });
  const replaceToken = (): void =>
    action.run(async () => {
      if (!confirm(`Give ${name} a new token? Every device of theirs is signed out.`)) return;
      setToken((await operator.replaceToken(id).catch(explainLost)).token);
    });
  const unlink = (): void =>
    action.run(async () => {
      const effect =
        'It will no longer sign in as them. Their tokens work until you press New token.';
      if (!confirm(`Unlink ${name} from any account at ${provider}? ${effect}`)) return;
      await operator.moderation.unlinkPlayer(id).catch(explainGone);
      setUnlinked(true);
    });
  const erase = (): void =>
    action.run(async () => {
      if (!confirm(`Erase ${name} and end their matches? This cannot be undone.`)) return;
      await operator.moderation.erasePlayer(id);
      setErased(true);
      onChanged();
    });
  return (
    <li aria-busy={action.busy}>
      <p>
        <span>
          <Tagged id={id} name={erased ? 'Deleted player' : player.name} />
        </span>
        {suspended && !erased && <span class="tag lit">Suspended</span>}
        {unlinked && !erased && <span class="tag">Unlinked</span>}
      </p>
      <small>
        Joined {whenOf(player.createdAt)} ·{' '}
        {/* In another tab, since this page forgets the token when it is left. */}
        <a href={playerLink(id)} target="_blank" rel="noreferrer">
          Profile
        </a>
      </small>
      <fieldset class="actions" disabled={erased}>
        <OnOff labels={['Suspend', 'Lift']} isOn={suspended} onChange={suspend} />
        <button class="button" onClick={() => onPick(player)}>
          Matches
        </button>
        <button class="button" onClick={rename}>
          Rename
        </button>
        <button class="button" onClick={replaceToken}>
          New token
        </button>
        {provider && (
          <button class="button" onClick={unlink}>
            Unlink
          </button>
        )}
        <button class="button" onClick={erase}>
          Erase
        </button>
      </fieldset>
      <Refusal reason={action.refusal} />
      {token !== undefined && (
        <NewToken player={player} token={token} onClosed={() => setToken(undefined)} />
      )}
    </li>
  );
}

export function Players(props: PlayersProps): JSX.Element {
  return (
    <section class="panel" aria-label="Players">
      <h2>Players</h2>
      <Finder
        label="Part of a name, or a tag, id or link"
        find={(name, page) => props.operator.moderation.players({ name, ...page })}
      >
        {(player) => <PlayerRow key={player.id} found={player} {...props} />}
      </Finder>
    </section>
  );
}
