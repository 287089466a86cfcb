// Where the provider sends a browser back to. Nobody is linked or set aside without being asked.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from 'gemfall/client';
import { printable, whatHappened } from '#narration';
import { become, identity, type Player } from '../session/identity.js';
import { type Arrival, goBack } from '../session/provider.js';
import { client } from '../session/server.js';
import { useSite } from '../site/site.js';
import { Notice, Pending } from '../ui/notice.js';
import { Explained, isRefusal, Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { useLoad } from '../ui/use-load.js';
import { Lead } from './lead.js';
import { ProviderButton } from './provider-button.js';

type Account = Schemas['FinishedSignIn'];

/** The account is not that of the player whom this browser is. */
interface Choice {
  readonly account: Account;
  readonly me: Player;
  readonly mayLink: boolean;
}

/** Here a 401 is about the provider's answer, and does not mean that anybody is signed out. */
function explain(error: unknown): never {
  if (!(error instanceof Error) || !isRefusal(error, 'unauthenticated')) throw error;
  throw new Explained(whatHappened(error));
}

async function signInWith({ idToken, name, player }: Account): Promise<void> {
  const signedIn = await client().signIn(idToken).catch(explain);
  // Some providers keep the name out of the ID token. Without it, the player is still signed in.
  if (player === null && name !== null && name !== signedIn.name)
    await client()
      .as(signedIn.token)
      .rename(name)
      .catch(() => null);
  await become(signedIn);
  goBack();
}

/** The token in use goes on working, so this browser keeps it. */
async function link({ account, me }: Choice): Promise<void> {
  await client().as(me.token).signIn(account.idToken, { link: true }).catch(explain);
  goBack();
}

/** Null if there was nothing to ask, and the player is on the way back. */
async function arrive({ callbackUrl, verifier }: Arrival): Promise<Choice | null> {
  if (verifier === null) throw new Explained('This sign-in did not begin in this tab.');
  const account = await client().finishSignIn(callbackUrl, verifier).catch(explain);
  const me = await identity();
  if (me.type !== 'player') await signInWith(account);
  else if (me.id === account.player?.id) goBack();
  else {
    const mayLink = account.player === null && !(await client().as(me.token).identity()).linked;
    return { account, me, mayLink };
  }
  return null;
}

function Question(choice: Choice): JSX.Element {
  const { account, me, mayLink } = choice;
  const action = useAction();
  const theirs = account.player?.name ?? account.name;
  const [mine, other] = [me.name, theirs].map((name) => name && <bdi>{printable(name)}</bdi>);
  const mayCreate = useSite()?.signUp !== 'operator';
  const button = (label: string, look: string, work: () => Promise<void>): JSX.Element => (
    <button class={look} aria-disabled={action.busy} onClick={() => action.run(work)}>
      {label}
    </button>
  );
  return (
    <Notice heading={mayLink ? 'Keep your matches?' : 'Switch player?'}>
      {mayLink ? (
        <Lead>
          You have been playing as {mine} in this browser. Link that player to{' '}
          {other ? <>the account of {other}</> : 'your account'}, and you have the same matches and
          ratings wherever you sign in. This cannot be undone.
        </Lead>
      ) : (
        <Lead>
          This account {account.player ? <>plays as {other}</> : 'has not played here yet'}, and you
          are {mine} now. Two players are never merged.
        </Lead>
      )}
      <div class="actions">
        {mayLink && button('Keep my matches', 'button primary', () => link(choice))}
        {account.player
          ? button('Switch player', 'button primary', () => signInWith(account))
          : mayCreate && button('Start as a new player', 'button', () => signInWith(account))}
        <button class="button" onClick={goBack}>
          Stay as I am
        </button>
      </div>
      <p class="hint">
        If you go on as another player, {mine} is kept in this browser, and you can switch back
        under Account.
      </p>
      <Refusal reason={action.refusal} />
      {action.refusal !== null && <ProviderButton label="Sign in again" />}
    </Notice>
  );
}

export function ArrivalPage({ arrival }: { arrival: Arrival }): JSX.Element {
  // `useLoad` asks again after a failure, and a code works only once.
  const outcome = useRef<Promise<Choice | null>>(null);
  const { value: choice, error } = useLoad(() => (outcome.current ??= arrive(arrival)), []);
  if (error === undefined) return choice ? <Question {...choice} /> : <Pending />;
  return (
    <Notice heading="That sign-in did not work">
      <p role="alert">{error}</p>
      <ProviderButton label="Try again" />
      <button class="button" onClick={goBack}>
        Go back
      </button>
    </Notice>
  );
}
