// What is shown to a browser that cannot act as a player, and what it can do about that.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { player } from '../session/identity.js';
import { switchTo } from '../session/tokens.js';
import { useSite } from '../site/site.js';
import { NameField } from '../ui/fields.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { AccountButton } from './account-dialog.js';
import { ProviderButton, useMustSignIn } from './provider-button.js';

/** For a browser whose token has lapsed. Nobody new is made until its owner has chosen. */
export function SignedOut(): JSX.Element {
  const takesGuests = useSite()?.signUp !== 'oidc';
  return (
    <div class="panel banner">
      <p role="alert">
        You are signed out: this server no longer knows the token that this browser holds. If it was
        replaced, sign in with the new one to get your matches back. If the account was deleted, you
        can only start afresh.
      </p>
      <div class="actions">
        <AccountButton label="Sign in again" />
        {takesGuests && (
          <button class="button quiet" onClick={() => switchTo(null)}>
            Carry on as a new player
          </button>
        )}
      </div>
    </div>
  );
}

/** Over every page, for as long as the server refuses this browser's player. */
export function Suspended(): JSX.Element {
  return (
    <div class="panel banner">
      <p role="alert">
        You are suspended on this server, and can only watch public matches. Ask whoever runs it to
        lift that.
      </p>
      <button class="button" onClick={() => location.reload()}>
        Check again
      </button>
    </div>
  );
}

interface NewcomerProps {
  readonly heading: string;
  /** Asked first, so that nobody signs up for an invitation that has gone meanwhile. */
  readonly isStillOpen: () => Promise<boolean>;
}

/** Only a player can read a private invitation, so a newcomer is asked to become one. */
export function Newcomer({ heading, isStillOpen }: NewcomerProps): JSX.Element {
  const [name, setName] = useState('');
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(async () => {
      if (await isStillOpen()) await player(name);
    });
  };
  if (useMustSignIn())
    return (
      <Notice heading={heading}>
        <p>Only a player can see an invitation. Sign in to read its terms.</p>
        <ProviderButton />
        <BackToStart />
      </Notice>
    );
  return (
    <Notice heading={heading}>
      <p>Only a player can see an invitation. Continue as a new one to read its terms.</p>
      <form class="share" onSubmit={submit}>
        <NameField label="Your name (optional)" value={name} onChange={setName} />
        <button class="button primary">Continue</button>
      </form>
      <Refusal reason={action.refusal} />
      <p class="hint">Have you played here before, or were you given a token?</p>
      <div class="actions">
        <AccountButton label="Sign in to see it" />
        <BackToStart />
      </div>
    </Notice>
  );
}
