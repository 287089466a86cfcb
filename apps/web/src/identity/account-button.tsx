import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printable } from '#narration';
import { ShareLink } from '../ui/share-link.js';
import { OPERATOR, playerLink, signInLink } from '../ui/route.js';
import { serverAddress } from '../session/server.js';
import { DeleteAccount } from './delete-account.js';
import { EarlierPlayers } from './earlier-players.js';
import { SignInForm } from './sign-in.js';
import { useIdentity } from './use-identity.js';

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
      <ShareLink label="Open this in the other browser" link={serverAddress + signInLink(token)} />
      <p class="hint">Keep it to yourself: whoever has this link can play as you.</p>
    </>
  );
}

function AccountDialog({ onClosed }: { onClosed: () => void }): JSX.Element {
  const me = useIdentity();
  const [deleted, setDeleted] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} class="panel identity" aria-label="Who you are" onClose={onClosed}>
      <header>
        <h2>
          {me?.type === 'player' ? (
            <>
              You are <bdi>{printable(me.name)}</bdi>
            </>
          ) : (
            'Sign in'
          )}
        </h2>
        <button class="button quiet" onClick={close}>
          Close
        </button>
      </header>
      {me?.type === 'player' && (
        <a href={playerLink(me.id)} onClick={close}>
          Your ratings and past matches
        </a>
      )}
      {deleted && <p role="status">Your account has been deleted.</p>}
      {me?.type === 'player' && <MoveLink key={me.token} token={me.token} />}
      <p class="hint">
        Sign in with a token from an organiser, or with the link that your other browser gives under
        Account.
      </p>
      <SignInForm onDone={close} />
      <EarlierPlayers onDone={close} />
      {me?.type === 'player' && <DeleteAccount me={me} onDeleted={() => setDeleted(true)} />}
      <a class="hint" href={OPERATOR} onClick={close}>
        For the operator
      </a>
    </dialog>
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
      <button class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <AccountDialog onClosed={() => setOpen(false)} />}
    </>
  );
}
