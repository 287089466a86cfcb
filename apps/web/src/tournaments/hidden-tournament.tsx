import type { JSX } from 'preact';
import { AccountButton } from '../identity/account-button.js';
import { Newcomer } from '../identity/newcomer.js';
import { SignedOut } from '../identity/signed-out.js';
import type { Identity } from '../session/identity.js';
import { BackToStart, Notice } from '../ui/notice.js';

/** Stands in for a tournament that the server does not show to this browser. */
export function HiddenTournament({ me }: { me: Identity }): JSX.Element {
  if (me.type === 'nobody') return <Newcomer heading="This tournament is not public" />;
  return (
    <Notice heading="This tournament is not public">
      {me.type === 'lapsed' && <SignedOut />}
      <p role="alert">
        The server shows you no tournament at this link. One that is private and has started, or
        that has been hidden, is shown only to its players and its organiser.
      </p>
      <div class="actions">
        <BackToStart />
        <AccountButton label="Sign in to see it" />
      </div>
    </Notice>
  );
}
