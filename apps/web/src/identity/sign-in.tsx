import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { printable } from '#narration';
import { become, holderOf, identity, type Player } from '../session/identity.js';
import { pendingArrival, settleArrival } from '../session/provider.js';
import { serverAddress } from '../session/server.js';
import { BackToStart, Notice, onDemand } from '../ui/notice.js';
import { Explained, isRefusal, Refusal } from '../ui/refusal.js';
import { routeOf, signInLink } from '../ui/route.js';
import { ShareLink } from '../ui/share-link.js';
import { useAction } from '../ui/use-action.js';
import { useLoad } from '../ui/use-load.js';
import { Lead } from './lead.js';
import { ProviderButton } from './provider-button.js';

const ArrivalPage = onDemand(async () => (await import('./arrival-page.js')).ArrivalPage);

/** A sign-in that has been checked, and the player whom it would replace. */
interface Offer {
  readonly next: Player;
  readonly replaced: Player | null;
}

/** Takes a token, or a sign-in link that holds one. */
async function offerOf(text: string): Promise<Offer> {
  const token = text.includes('#') ? routeOf(text.slice(text.indexOf('#'))).id : text;
  const next = /^[!-~]{1,200}$/.test(token) ? await holderOf(token).catch(explainOperator) : null;
  if (next?.type === 'suspended') throw new Explained('That player is suspended on this server.');
  if (next?.type !== 'player')
    throw new Explained('Nobody here has that token or link. It may be cut short, or replaced.');
  const me = await identity();
  return { next, replaced: me.type === 'player' && me.id !== next.id ? me : null };
}

function explainOperator(error: unknown): never {
  if (!isRefusal(error, 'not-a-player')) throw error;
  throw new Explained("That is the operator's token, which cannot play. Use a player's.");
}

interface QuestionProps extends Offer {
  readonly onDone: () => void;
  readonly onDeclined: () => void;
}

function SignInQuestion({ next, replaced, onDone, onDeclined }: QuestionProps): JSX.Element {
  const agree = (): void => {
    void become(next);
    onDone();
  };
  return (
    <>
      <Lead>
        Play as <bdi>{printable(next.name)}</bdi> in this browser?{' '}
        {replaced && (
          <>
            You are <bdi>{printable(replaced.name)}</bdi> now. That player is kept, and you can
            switch back under Account.
          </>
        )}
      </Lead>
      <div class="actions">
        <button class="button primary" onClick={agree}>
          {replaced ? 'Switch player' : 'Yes, sign in'}
        </button>
        <button class="button" onClick={onDeclined}>
          {replaced ? 'Stay as I am' : 'Not now'}
        </button>
      </div>
    </>
  );
}

/** Asks first if signing in would replace a player. */
export function SignInForm({ onDone }: { onDone: () => void }): JSX.Element {
  const [text, setText] = useState('');
  const [offer, setOffer] = useState<Offer>();
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(async () => {
      const found = await offerOf(text.trim());
      setText('');
      if (found.replaced) setOffer(found);
      else {
        void become(found.next);
        onDone();
      }
    });
  };
  if (offer)
    return <SignInQuestion {...offer} onDone={onDone} onDeclined={() => setOffer(undefined)} />;
  return (
    <>
      <form class="share" onSubmit={submit}>
        <label>
          Token or sign-in link
          <input
            type="password"
            required
            autocomplete="off"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <button class="button">Use it</button>
      </form>
      <Refusal reason={action.refusal} />
    </>
  );
}

export function SignInLink({ label, token }: { label: string; token: string }): JSX.Element {
  return <ShareLink label={label} link={serverAddress + signInLink(token)} />;
}

const goHome = (): void => location.replace('#/');

/** Where a sign-in link leads. It always asks, since anyone can send a link. */
function LinkPage({ token }: { token: string }): JSX.Element {
  const { value: offer, error } = useLoad(async () => (token ? offerOf(token) : null), [token]);
  return (
    <Notice heading="Sign in">
      <Refusal reason={error ?? null} />
      {offer && <SignInQuestion {...offer} onDone={goHome} onDeclined={goHome} />}
      {(offer === null || error !== undefined) && (
        <>
          <ProviderButton />
          <SignInForm onDone={goHome} />
          <BackToStart />
        </>
      )}
    </Notice>
  );
}

export function SignInPage({ token }: { token: string }): JSX.Element {
  const [arrival] = useState(pendingArrival);
  useEffect(settleArrival, []);
  return arrival ? <ArrivalPage arrival={arrival} /> : <LinkPage token={token} />;
}
