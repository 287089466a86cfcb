import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Player, replaceToken } from '../session/identity.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { Lead } from './lead.js';
import { SignInLink } from './sign-in-link.js';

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

export function ShutOut({ me, onBack }: { me: Player; onBack: () => void }): JSX.Element {
  const [token, setToken] = useState<string>();
  const action = useAction();
  if (token !== undefined) return <Done token={token} onBack={onBack} />;
  return (
    <>
      <Lead>
        Shut out every other browser, console and bot that plays as you? This browser stays signed
        in, and gets a new sign-in link. Your matches go on.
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
