import type { JSX } from 'preact';
import { printable } from '#narration';
import { AccountButton } from '../identity/account-button.js';
import { Newcomer } from '../identity/newcomer.js';
import { SignedOut } from '../identity/signed-out.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { serverTime } from '../session/index.js';
import type { Admission, LinkedPage } from './admission.js';
import { invitationTo } from './invitations.js';

const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

interface Props extends Admission {
  readonly id: string;
  readonly page: LinkedPage;
}

type Explanation = readonly [heading: string, text: string];

/** The server does not tell a stranger which of these it is. */
const GUESSES: Record<LinkedPage, Explanation> = {
  replay: ['This replay is private', 'Only its players can see it, unless the link is wrong.'],
  match: [
    'This match is private, or gone',
    'Only its players can see it. If it was an invitation, someone else may have taken the seat, or it has been withdrawn or has expired.',
  ],
};

/** What became of an invitation, if this browser saw enough to know. */
function fateOf({ id, page, verdict }: Props): Explanation | null {
  if (page === 'replay') return null;
  if (verdict === 'taken')
    return ['The seat is taken', 'Someone else joined first, and the match is private.'];
  const invitation = invitationTo(id);
  if (!invitation) return null;
  return serverTime() < Date.parse(invitation.createdAt) + LONGEST_WAIT_MS
    ? ['The invitation was withdrawn', `${invitation.host} cancelled the match before it began.`]
    : ['The invitation has expired', `${invitation.host} sent it more than a day ago.`];
}

/** Stands in for a match that the server does not show to this browser. */
export function Hidden(props: Props): JSX.Element {
  const { me, page } = props;
  if (me?.type === 'lapsed')
    return (
      <Notice heading="Sign in to see this match">
        <SignedOut />
      </Notice>
    );
  if (me?.type === 'suspended')
    return (
      <Notice heading="You cannot see this match while suspended">
        <BackToStart />
      </Notice>
    );
  if (me?.type === 'nobody' && page === 'match')
    return <Newcomer heading="This match is private" />;
  const fate = fateOf(props);
  const [heading, text] = fate ?? GUESSES[page];
  return (
    <Notice heading={heading}>
      <p role="alert">{text}</p>
      {!fate && me?.type === 'player' && (
        <p class="hint">
          You are <bdi>{printable(me.name)}</bdi> here. If this match is yours under another name,
          sign in as that player.
        </p>
      )}
      <div class="actions">
        <BackToStart label="Find another match" />
        {!fate && <AccountButton label="Sign in to see it" />}
      </div>
    </Notice>
  );
}
