import type { JSX } from 'preact';
import { printable } from '#narration';
import { AccountButton } from '../identity/account-button.js';
import { Newcomer } from '../identity/newcomer.js';
import { SignedOut } from '../identity/signed-out.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { admissionTo, type Denial, type LinkedPage } from './admission.js';

interface Props extends Denial {
  readonly id: string;
  readonly page: LinkedPage;
  /** Called when the server would no longer answer as it did. */
  readonly onChange: () => void;
}

type Explanation = readonly [heading: string, text: string];

const FATES: Record<NonNullable<Denial['openSeat']>, Explanation> = {
  waiting: ['This match has not started', 'It is waiting for its second player.'],
  taken: ['The seat is taken', 'The match is private, so only its two players can see it.'],
  withdrawn: ['The invitation was withdrawn', 'The match never began. Ask for a new link.'],
  expired: ['The invitation has expired', 'Nobody joined within a day. Ask for a new link.'],
  'called-off': [
    'The match was called off',
    'Whoever runs this server called it off before it began.',
  ],
};

const PRIVATE_REPLAY: Explanation = ['This replay is private', 'Only its two players can see it.'];

const UNTOLD: Explanation = [
  'There is no match here that you may see',
  'The server does not say whether this link is wrong, or its match private or hidden.',
];

function explanationOf({ openSeat, page }: Props): Explanation {
  if (openSeat === 'taken' && page === 'replay') return PRIVATE_REPLAY;
  return openSeat ? FATES[openSeat] : UNTOLD;
}

/** Stands in for a match that the server does not show to this browser. */
export function Hidden(props: Props): JSX.Element {
  const { id, page, me, openSeat, onChange } = props;
  const neverBegan =
    openSeat === 'withdrawn' || openSeat === 'expired' || openSeat === 'called-off';
  if (me.type === 'lapsed' && !neverBegan)
    return (
      <Notice heading="Sign in to see this match">
        <SignedOut />
      </Notice>
    );
  if (me.type === 'suspended' && !neverBegan)
    return (
      <Notice heading="You cannot see this match while suspended">
        <BackToStart />
      </Notice>
    );
  if (openSeat === 'waiting' && page === 'match') {
    const isStillOpen = async (): Promise<boolean> => {
      const isOpen = (await admissionTo(id)).denial?.openSeat === 'waiting';
      if (!isOpen) onChange();
      return isOpen;
    };
    return <Newcomer heading="You are invited to a match" isStillOpen={isStillOpen} />;
  }

  const [heading, text] = explanationOf(props);
  // A player who finds the seat taken came for the seat. Anyone else may have come for their own match.
  const mayBeTheirs = !neverBegan && (me.type !== 'player' || !openSeat || page === 'replay');
  return (
    <Notice heading={heading}>
      <p role="alert">{text}</p>
      {mayBeTheirs && me.type === 'player' && (
        <p class="hint">
          You are <bdi>{printable(me.name)}</bdi> here. If this match is yours under another name,
          sign in as that player.
        </p>
      )}
      <div class="actions">
        <BackToStart label="Find another match" />
        {mayBeTheirs && <AccountButton label="Sign in to see it" />}
      </div>
    </Notice>
  );
}
