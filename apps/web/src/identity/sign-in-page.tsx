import type { JSX } from 'preact';
import { BackToStart, Notice } from '../ui/notice.js';
import { Refusal } from '../ui/refusal.js';
import { useLoad } from '../ui/use-load.js';
import { offerOf, SignInForm, SignInQuestion } from './sign-in.js';

const goHome = (): void => location.replace('#/');

/** Where a sign-in link leads. It always asks, since anyone can send a link. */
export function SignInPage({ token }: { token: string }): JSX.Element {
  const { value: offer, error } = useLoad(async () => (token ? offerOf(token) : null), [token]);
  return (
    <Notice heading="Sign in">
      <Refusal reason={error ?? null} />
      {offer && <SignInQuestion {...offer} onDone={goHome} onDeclined={goHome} />}
      {(offer === null || error !== undefined) && (
        <>
          <SignInForm onDone={goHome} />
          <BackToStart />
        </>
      )}
    </Notice>
  );
}
