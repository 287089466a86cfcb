import type { JSX } from 'preact';
import type { Tournament } from 'gemfall/client';
import { useState } from 'preact/hooks';
import { AccountButton } from '../identity/account-button.js';
import { Newcomer } from '../identity/newcomer.js';
import { SignedOut } from '../identity/signed-out.js';
import type { Identity } from '../session/identity.js';
import { client } from '../session/index.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { Pending } from '../ui/pending.js';
import { useLoad } from '../ui/use-load.js';

const ONLY_THEIRS = 'Only its players and its organiser can see it.';

const EXPLANATIONS: Record<Tournament['status'] | 'untold', [heading: string, text: string]> = {
  open: ['This tournament is private', 'Only a player can see it.'],
  playing: ['This tournament is private', `Its entries have closed. ${ONLY_THEIRS}`],
  finished: ['This tournament is private', `It is over. ${ONLY_THEIRS}`],
  cancelled: ['This tournament was cancelled', ONLY_THEIRS],
  untold: [
    'There is no tournament here that you may see',
    'The server does not say whether this link is wrong, or its tournament hidden.',
  ],
};

/** Stands in for a tournament that the server does not show to this browser. */
export function HiddenTournament({ id, me }: { id: string; me: Identity }): JSX.Element {
  const ask = async (): Promise<keyof typeof EXPLANATIONS> =>
    (await client().tournaments.invitation(id))?.status ?? 'untold';
  const [checks, setChecks] = useState(0);
  const { value: status, error } = useLoad(ask, [id, checks]);
  // Any player can read an open one, so the page is about to.
  if (!status || (status === 'open' && me.type === 'player')) return <Pending error={error} />;
  if (status === 'open' && me.type === 'nobody') {
    const isStillOpen = async (): Promise<boolean> => {
      const isOpen = (await ask()) === 'open';
      if (!isOpen) setChecks(checks + 1);
      return isOpen;
    };
    return <Newcomer heading="You are invited to a tournament" isStillOpen={isStillOpen} />;
  }
  const [heading, text] = EXPLANATIONS[status];
  return (
    <Notice heading={heading}>
      {me.type === 'lapsed' && <SignedOut />}
      <p role="alert">{text}</p>
      <div class="actions">
        <BackToStart />
        <AccountButton label="Sign in to see it" />
      </div>
    </Notice>
  );
}
