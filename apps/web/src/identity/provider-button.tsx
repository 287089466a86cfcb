import type { JSX } from 'preact';
import { leaveForProvider } from '../session/provider.js';
import { savedToken } from '../session/tokens.js';
import { useSite } from '../site/site.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { usePlayerChanges } from './use-identity.js';

/** True where no guest is made, so that only signing in makes a player of this browser. */
export function useMustSignIn(): boolean {
  usePlayerChanges();
  return useSite()?.signUp === 'oidc' && savedToken() === null;
}

/** Leads to the site's provider, and is nothing on a site that has none. */
export function ProviderButton({ label }: { label?: string }): JSX.Element | null {
  const provider = useSite()?.provider;
  const action = useAction();
  if (!provider) return null;
  return (
    <>
      <button
        type="button"
        class="button primary provider"
        aria-disabled={action.busy}
        onClick={() => action.run(leaveForProvider)}
      >
        {label ?? `Sign in with ${provider}`}
      </button>
      <Refusal reason={action.refusal} />
    </>
  );
}
