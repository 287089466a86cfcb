import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { printable } from '#narration';
import { AlertSwitches } from '../alerts/alert-switches.js';
import { type Player, recheck, rename } from '../session/identity.js';
import { client } from '../session/server.js';
import { forget, holdsTokens } from '../session/tokens.js';
import { useSite } from '../site/site.js';
import { NameField } from '../ui/fields.js';
import { containDoubleClick, Modal } from '../ui/modal.js';
import { Refusal } from '../ui/refusal.js';
import { OPERATOR, playerLink } from '../ui/route.js';
import { Tagged } from '../ui/tagged.js';
import { useAction } from '../ui/use-action.js';
import { useLoad } from '../ui/use-load.js';
import { ProviderButton } from './provider-button.js';
import { SignInForm, SignInLink } from './sign-in.js';
import { EarlierPlayers, Forget, ShutOut, SignOut } from './sign-out.js';
import { useIdentity } from './use-identity.js';

function Rename({ me }: { me: Player }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(() => rename(me, (typed ?? me.name).trim()));
  };
  return (
    <>
      <form class="share" onSubmit={submit}>
        <NameField label="Name" value={typed ?? me.name} onChange={setTyped} />
        <button class="button" aria-disabled={action.busy}>
          Rename
        </button>
      </form>
      <Refusal reason={action.refusal} />
    </>
  );
}

const WHAT_GOES =
  'Your name, your webhooks and all else that you saved are erased, and you resign any match under way. Past matches stay, under “Deleted player”. This cannot be undone.';

function DeleteAccount({ me, onDeleted }: { me: Player; onDeleted: () => void }): JSX.Element {
  const action = useAction();
  const erase = (): void =>
    action.run(async () => {
      if (!confirm(`Delete the account of ${printable(me.name)}?\n\n${WHAT_GOES}`)) return;
      await client().as(me.token).eraseMe();
      onDeleted();
      forget(me.token);
      location.hash = '#/';
    });
  return (
    <>
      <button class="button quiet" onClick={erase}>
        {action.busy ? 'Deleting…' : 'Delete my account'}
      </button>
      <Refusal reason={action.refusal} />
    </>
  );
}

/** What is asked before a step that cannot be undone. It takes the place of the menu. */
type Question = { type: 'shut-out' } | { type: 'sign-out' } | { type: 'forget'; player: Player };

/** The link is a secret, so it is on the screen only when asked for. */
function MoveLink({ token }: { token: string }): JSX.Element {
  const [shown, setShown] = useState(false);
  if (!shown)
    return (
      <button class="button" onClick={() => setShown(true)}>
        Move to another browser
      </button>
    );
  return (
    <>
      <SignInLink label="Open this in the other browser" token={token} />
      <p class="hint">
        Keep it to yourself: whoever has this link can play as you. On a shared computer, paste it
        under Sign in, which keeps it out of the history.
      </p>
    </>
  );
}

/** The provider at which a player has an account, or null. Undefined until the server has said. */
type Link = string | null | undefined;

function useLink(me: Player | null): Link {
  const provider = useSite()?.provider;
  const token = provider ? me?.token : undefined;
  const { value } = useLoad(
    async () => (token === undefined ? undefined : (await client().as(token).identity()).linked),
    [token],
  );
  if (token === undefined || value === false) return null;
  return value && provider;
}

/** It takes the same room whatever the server says of the link, so that nothing moves. */
function ProviderAccount({ me, linkedTo }: Pick<MenuProps, 'me' | 'linkedTo'>): JSX.Element | null {
  if (!useSite()?.provider) return null;
  return (
    <div class="provider-account">
      <div class={linkedTo === null ? undefined : 'withheld'}>
        <ProviderButton />
        {me && <p class="hint">That keeps your matches on any device.</p>}
      </div>
      {linkedTo && <p>This player is linked to your account at {linkedTo}.</p>}
    </div>
  );
}

interface MenuProps {
  readonly me: Player | null;
  readonly linkedTo: Link;
  readonly ask: (question: Question) => void;
  readonly close: () => void;
}

function Menu({ me, linkedTo, ask, close }: MenuProps): JSX.Element {
  const [deleted, setDeleted] = useState(false);
  return (
    <>
      {deleted && <p role="status">Your account has been deleted.</p>}
      <ProviderAccount me={me} linkedTo={linkedTo} />
      {me && (
        <>
          <a href={playerLink(me.id)} onClick={close}>
            Your ratings and past matches
          </a>
          <Rename key={me.id} me={me} />
          <AlertSwitches />
          <MoveLink key={me.token} token={me.token} />
          <button class="button" onClick={() => ask({ type: 'shut-out' })}>
            Shut out other devices
          </button>
        </>
      )}
      {holdsTokens() && (
        <button class="button" onClick={() => ask({ type: 'sign-out' })}>
          Sign out
        </button>
      )}
      <p class="hint">
        Sign in with a token from an organiser, or with the link that your other browser gives under
        Account.
      </p>
      <SignInForm onDone={close} />
      {me && <DeleteAccount me={me} onDeleted={() => setDeleted(true)} />}
      <a class="hint" href={OPERATOR} onClick={close}>
        For the operator
      </a>
      {/* Last, since it arrives late and must move nothing. */}
      <EarlierPlayers onDone={close} onForget={(player) => ask({ type: 'forget', player })} />
    </>
  );
}

function AccountDialog({ onClosed }: { onClosed: () => void }): JSX.Element {
  const identity = useIdentity();
  const me = identity?.type === 'player' ? identity : null;
  useEffect(recheck, []);
  const linkedTo = useLink(me);
  const [question, setQuestion] = useState<Question>();
  const back = (): void => setQuestion(undefined);

  const content = (close: () => void): JSX.Element => {
    if (question?.type === 'sign-out') return <SignOut linkedTo={linkedTo ?? null} onBack={back} />;
    if (question?.type === 'forget') return <Forget player={question.player} onBack={back} />;
    if (question?.type === 'shut-out' && me)
      return <ShutOut key={me.id} me={me} linkedTo={linkedTo ?? null} onBack={back} />;
    return <Menu me={me} linkedTo={linkedTo} ask={setQuestion} close={close} />;
  };
  const heading = me && (
    <>
      You are <Tagged {...me} />
    </>
  );
  return (
    <Modal label="Who you are" heading={heading ?? 'Sign in'} onClosed={onClosed}>
      {content}
    </Modal>
  );
}

/** Opens a dialog over the page, so that signing in keeps the page's address. */
export function AccountButton({
  label,
  look = 'button',
}: {
  label: string;
  look?: 'button' | 'plain';
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        class={look}
        aria-haspopup="dialog"
        onClickCapture={containDoubleClick}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {open && <AccountDialog onClosed={() => setOpen(false)} />}
    </>
  );
}
