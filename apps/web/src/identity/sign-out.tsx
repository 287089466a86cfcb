import type { JSX } from 'preact';
import { taggedName } from '#narration';
import type { Player } from '../session/identity.js';
import { signOut } from '../session/sign-out.js';
import { savedToken } from '../session/tokens.js';
import { useEarlierPlayers } from './earlier-players.js';
import { Lead } from './lead.js';
import { SignInLink } from './sign-in-link.js';
import { useIdentity } from './use-identity.js';

const linkOf = (player: Player): JSX.Element => (
  <SignInLink
    key={player.token}
    label={`Sign-in link of ${taggedName(player)}`}
    token={player.token}
  />
);

/** A token is all that a player has to come back with, so each link is offered before it goes. */
export function SignOut({ onBack }: { onBack: () => void }): JSX.Element {
  const me = useIdentity();
  const { value: earlier = [] } = useEarlierPlayers();
  const token = savedToken();
  return (
    <>
      <Lead>
        Sign out of this browser? There is no password, so save your sign-in link first: it is your
        only way back.
      </Lead>
      {token !== null && me?.type !== 'lapsed' && (
        <SignInLink label="Your sign-in link" token={token} />
      )}
      <p class="hint">
        Every tab is signed out. Earlier players, unsaved decks and the evidence kept of matches are
        forgotten too. Your matches go on, and their clocks run.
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
