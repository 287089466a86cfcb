// The ways to leave a player: switch to another, forget one, sign out, or shut other devices out.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { taggedName } from '#narration';
import { earlierPlayers, type Player, replaceToken } from '../session/identity.js';
import { signOut } from '../session/sign-out.js';
import { forget, savedToken, switchTo } from '../session/tokens.js';
import { useSite } from '../site/site.js';
import { Refusal } from '../ui/refusal.js';
import { Tagged } from '../ui/tagged.js';
import { useAction } from '../ui/use-action.js';
import { type Loaded, useLoad } from '../ui/use-load.js';
import { Lead } from './lead.js';
import { SignInLink } from './sign-in.js';
import { useIdentity, usePlayerChanges } from './use-identity.js';

function useEarlierPlayers(): Loaded<Player[]> {
  return useLoad(earlierPlayers, [usePlayerChanges()]);
}

interface EarlierPlayersProps {
  readonly onDone: () => void;
  readonly onForget: (player: Player) => void;
}

export function EarlierPlayers({ onDone, onForget }: EarlierPlayersProps): JSX.Element {
  const { value: players = [], error } = useEarlierPlayers();
  const switchBack = (token: string): void => {
    switchTo(token);
    onDone();
  };
  return (
    <>
      <Refusal reason={error ?? null} />
      {players.map((player) => (
        <div key={player.token} class="earlier">
          <button class="button" onClick={() => switchBack(player.token)}>
            Switch back to <Tagged {...player} />
          </button>
          <button
            class="button quiet"
            aria-label={`Forget ${taggedName(player)}`}
            onClick={() => onForget(player)}
          >
            Forget
          </button>
        </div>
      ))}
    </>
  );
}

export function Forget({ player, onBack }: { player: Player; onBack: () => void }): JSX.Element {
  const hasProvider = Boolean(useSite()?.provider);
  const agree = (): void => {
    forget(player.token);
    onBack();
  };
  return (
    <>
      <Lead>
        Forget <Tagged {...player} /> in this browser? There is no password, so{' '}
        {hasProvider && 'unless that player is linked to an account, '}this link is then the only
        way back to that player.
      </Lead>
      <SignInLink label="That player's sign-in link" token={player.token} />
      <div class="actions">
        <button class="button primary" onClick={agree}>
          Yes, forget
        </button>
        <button class="button" onClick={onBack}>
          Not now
        </button>
      </div>
    </>
  );
}

const linkOf = (player: Player): JSX.Element => (
  <SignInLink
    key={player.token}
    label={`Sign-in link of ${taggedName(player)}`}
    token={player.token}
  />
);

interface SignOutProps {
  /** The provider at which the player can sign in again, if there is one. */
  readonly linkedTo: string | null;
  readonly onBack: () => void;
}

/** A token is all that a guest has to come back with, so each link is offered before it goes. */
export function SignOut({ linkedTo, onBack }: SignOutProps): JSX.Element {
  const me = useIdentity();
  const { value: earlier = [] } = useEarlierPlayers();
  const token = savedToken();
  return (
    <>
      <Lead>
        Sign out of this browser?{' '}
        {linkedTo === null
          ? 'There is no password, so save your sign-in link first: it is your only way back.'
          : `You stay signed in at ${linkedTo}, so on a shared computer sign out there too.`}
      </Lead>
      {token !== null && linkedTo === null && me?.type !== 'lapsed' && (
        <SignInLink label="Your sign-in link" token={token} />
      )}
      <p class="hint">
        Every tab is signed out. Earlier players, unsaved drafts and the evidence kept of matches
        are forgotten too. Your matches go on, and their clocks run.
      </p>
      <p class="hint">
        If you opened a sign-in link here, the browser's history still has it. Delete it there, or
        shut out other devices first, which makes that link useless.
      </p>
      <div class="actions">
        <button class="button primary" onClick={signOut}>
          Yes, sign out
        </button>
        <button class="button" onClick={onBack}>
          Not now
        </button>
      </div>
      {earlier.map(linkOf)}
    </>
  );
}

function Done({ token, onBack }: { token: string; onBack: () => void }): JSX.Element {
  return (
    <>
      <Lead>Every other device is signed out, and your old sign-in link no longer works.</Lead>
      <SignInLink label="Your new sign-in link" token={token} />
      <p class="hint">Keep it to yourself, and open it on the devices that you still use.</p>
      <button class="button" onClick={onBack}>
        Back
      </button>
    </>
  );
}

interface ShutOutProps {
  readonly me: Player;
  /** The provider at which the player has an account, if they have one. */
  readonly linkedTo: string | null;
  readonly onBack: () => void;
}

export function ShutOut({ me, linkedTo, onBack }: ShutOutProps): JSX.Element {
  const [token, setToken] = useState<string>();
  const action = useAction();
  if (token !== undefined) return <Done token={token} onBack={onBack} />;
  return (
    <>
      <Lead>
        Shut out every other browser, console and bot that plays as you? This browser stays signed
        in, and gets a new sign-in link. Your matches go on.
        {linkedTo &&
          ` The linked account at ${linkedTo} can still sign in. If it is not yours, ask the site's operator to unlink it.`}
      </Lead>
      <div class="actions">
        <button
          class="button primary"
          aria-disabled={action.busy}
          onClick={() => action.run(() => replaceToken(me).then(setToken))}
        >
          Shut them out
        </button>
        <button class="button" disabled={action.busy} onClick={onBack}>
          Not now
        </button>
      </div>
      <p role="status" class="hint">
        {action.busy && 'Waiting for the server…'}
      </p>
      <Refusal reason={action.refusal} />
    </>
  );
}
