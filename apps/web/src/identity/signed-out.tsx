import type { JSX } from 'preact';
import { switchTo } from '../session/tokens.js';
import { AccountButton } from './account-button.js';

/** For a browser whose token has lapsed. Nobody new is made until its owner has chosen. */
export function SignedOut(): JSX.Element {
  return (
    <div class="panel banner">
      <p role="alert">
        You are signed out: this server no longer knows the token that this browser holds. If it was
        replaced, sign in with the new one to get your matches back. If the account was deleted, you
        can only start afresh.
      </p>
      <div class="actions">
        <AccountButton label="Sign in again" />
        <button class="button quiet" onClick={() => switchTo(null)}>
          Carry on as a new player
        </button>
      </div>
    </div>
  );
}
