// The authorization code flow. A server keeps nothing between its two halves: the browser holds the
// PKCE verifier, and the state and the nonce are hashes of that. So a code is of use only to the
// browser that asked for it, even at a provider that ignores PKCE.
import { hash } from 'node:crypto';
import * as oidc from 'openid-client';
import { Problem } from '../../http/problem.js';
import { nameIn } from './id-token.js';
import type { StartedSignIn } from './sign-in.dto.js';

const derived = (purpose: 'state' | 'nonce', verifier: string): string =>
  hash('sha256', `${purpose} ${verifier}`, 'base64url');

export async function startFlow(
  client: oidc.Configuration,
  redirectUri: string,
): Promise<StartedSignIn> {
  const verifier = oidc.randomPKCECodeVerifier();
  const { scopes_supported: scopes = ['profile'] } = client.serverMetadata();
  const { href } = oidc.buildAuthorizationUrl(client, {
    // As the exchange will spell it, since a provider compares the two.
    redirect_uri: new URL(redirectUri).href,
    scope: scopes.includes('profile') ? 'openid profile' : 'openid',
    state: derived('state', verifier),
    nonce: derived('nonce', verifier),
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
  return { url: href, verifier };
}

/** The same client, once for each way of sending its secret. */
export type Clients = readonly [oidc.Configuration, ...oidc.Configuration[]];

/**
 * Exchanges the code for an ID token, whose signature is still to be checked. Discovery does not say
 * how this client has to send its secret, so each way is tried. A refused client uses up no code.
 */
export async function finishFlow(
  [client, other, ...rest]: Clients,
  callbackUrl: string,
  verifier: string,
): Promise<{ idToken: string; name: string | null }> {
  try {
    const tokens = await oidc.authorizationCodeGrant(client, new URL(callbackUrl), {
      pkceCodeVerifier: verifier,
      expectedState: derived('state', verifier),
      expectedNonce: derived('nonce', verifier),
    });
    return { idToken: tokens.id_token ?? '', name: await nameFor(client, tokens) };
  } catch (error) {
    if (other && refusesClient(error)) return finishFlow([other, ...rest], callbackUrl, verifier);
    throw problemFor(error);
  }
}

/** Many providers keep names out of the ID token. Signing in does not depend on getting one. */
async function nameFor(
  client: oidc.Configuration,
  tokens: oidc.TokenEndpointResponse & oidc.TokenEndpointResponseHelpers,
): Promise<string | null> {
  const claims = tokens.claims();
  if (!claims) return null;
  return (
    nameIn(claims) ??
    oidc.fetchUserInfo(client, tokens.access_token, claims.sub).then(nameIn, () => null)
  );
}

const refusesClient = (error: unknown): boolean =>
  error instanceof oidc.WWWAuthenticateChallengeError ||
  (error instanceof oidc.ResponseBodyError && /^(invalid|unauthorized)_client$/.test(error.error));

/** The provider's answer arrived, and did not pass a check. */
const FAILED_CHECK = /^OAUTH_(INVALID_RESPONSE|JWT_|UNSUPPORTED_OPERATION)/;

function problemFor(error: unknown): Problem {
  if (refusesClient(error)) {
    return new Problem(
      'unavailable',
      'The sign-in provider does not accept this site. The operator has to check GEMFALL_OIDC_CLIENT_ID and GEMFALL_OIDC_CLIENT_SECRET.',
    );
  }
  if (error instanceof oidc.AuthorizationResponseError) return refusedBy(error.error);
  if (error instanceof oidc.ResponseBodyError && error.status !== 429)
    return refusedBy(error.error);
  if (!(error instanceof oidc.ClientError && FAILED_CHECK.test(error.code ?? '')))
    return providerAway(error);
  return new Problem(
    'unauthenticated',
    `What came back from the provider does not fit this sign-in. Start again. The cause: ${causeOf(error)}.`,
  );
}

function refusedBy(code: string): Problem {
  if (code === 'access_denied')
    return new Problem('unauthenticated', 'The sign-in was cancelled, or the provider denied it.');
  if (code === 'invalid_grant')
    return new Problem('unauthenticated', 'The sign-in has expired, or was used. Start again.');
  // Anyone can write a callback's URL, so only what looks like a code is repeated.
  const shown = /^\w{1,40}$/.test(code) ? code : 'an error';
  return new Problem('unauthenticated', `The provider answered ${shown}. Start again.`);
}

/** The innermost error says most: `fetch failed` holds `ECONNREFUSED`. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  if (error.cause instanceof Error) return causeOf(error.cause);
  return 'syscall' in error && 'code' in error ? String(error.code) : error.message || error.name;
}

/** As a `Problem`, a refused connection is not taken for the database's, which would stop clocks. */
export const providerAway = (error: unknown): Problem =>
  new Problem(
    'unavailable',
    `The sign-in provider is not answering as it should. Try again shortly. The cause: ${causeOf(error)}.`,
    { retryAfterSeconds: 5 },
  );
