import { Inject, Injectable } from '@nestjs/common';
import { createRemoteJWKSet } from 'jose';
import * as oidc from 'openid-client';
import { Problem } from '../../http/problem.js';
import { isSecureUrl, type Settings, SETTINGS } from '../../platform/settings.js';
import { type Clients, finishFlow, providerAway, startFlow } from './code-flow.js';
import { nameIn, type Trust, UnknownSigner, verifyIdToken } from './id-token.js';
import { PacedFetch } from './paced-fetch.js';
import type { StartedSignIn } from './sign-in.dto.js';

const PATIENCE_SECONDS = 5;
/** A key that the provider has withdrawn is trusted for at most this long. */
const KEPT_MS = 5 * 60_000;
/** Anyone can send a token with an unknown key, and each is a reason to ask the provider. */
const FETCH_GAP_MS = 1000;

/** Somebody whom the provider vouches for. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
  /** Fit to be a player's. Null if the provider gave none that is. */
  readonly name: string | null;
}

interface Registration {
  readonly issuer: string;
  readonly clientId: string;
  readonly secret: string | undefined;
}

interface Discovered extends Trust {
  readonly clients: Clients;
}

type SetUp = (client: oidc.Configuration) => void;

async function discover({ issuer, clientId, secret }: Registration): Promise<Discovered> {
  // The settings allow http: only on loopback.
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is marked so only to stand out.
  const execute: SetUp[] = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
  const options = { execute, timeout: PATIENCE_SECONDS };
  const found = await oidc.discovery(new URL(issuer), clientId, {}, oidc.None(), options);
  const metadata = found.serverMetadata();
  const { jwks_uri: keysAt = '' } = metadata;
  if (!isSecureUrl(keysAt)) throw new Error('its jwks_uri is not an https: URL');

  // It never fetches again by itself: its cooldown would refuse a new key meanwhile.
  const keys = createRemoteJWKSet(new URL(keysAt), {
    timeoutDuration: PATIENCE_SECONDS * 1000,
    cooldownDuration: Infinity,
    cacheMaxAge: Infinity,
  });
  await keys.reload();

  const sending = (authentication: oidc.ClientAuth): oidc.Configuration => {
    const client = new oidc.Configuration(metadata, clientId, {}, authentication);
    client.timeout = PATIENCE_SECONDS;
    for (const setUp of execute) setUp(client);
    return client;
  };
  const clients = (): Clients => {
    if (secret === undefined) return [found];
    const inBody = sending(oidc.ClientSecretPost(secret));
    return metadata.token_endpoint_auth_methods_supported?.includes('client_secret_basic') === false
      ? [inBody]
      : [sending(oidc.ClientSecretBasic(secret)), inBody];
  };
  return { issuer: metadata.issuer, clientId, keys, clients: clients() };
}

function away(error: unknown): never {
  throw providerAway(error);
}

/** The site's OpenID Connect provider. It is first asked when somebody signs in, not at the start. */
@Injectable()
export class IdentityProvider {
  private readonly configured: { issuer: string; discovery: PacedFetch<Discovered> } | undefined;

  constructor(@Inject(SETTINGS) settings: Settings) {
    const { GEMFALL_OIDC_ISSUER: issuer, GEMFALL_OIDC_CLIENT_ID: clientId } = settings;
    if (issuer === undefined || clientId === undefined) return;
    const ask = (): Promise<Discovered> =>
      discover({ issuer, clientId, secret: settings.GEMFALL_OIDC_CLIENT_SECRET }).catch(away);
    this.configured = { issuer, discovery: new PacedFetch(ask, FETCH_GAP_MS) };
  }

  /** Whom an ID token names, if it holds. */
  async identityIn(idToken: string): Promise<Identity> {
    const { issuer, discovery } = this.required();
    const kept = discovery.kept(KEPT_MS);
    const claims = await verifyIdToken(idToken, kept ?? (await discovery.fresh())).catch(
      async (error: unknown) => {
        if (!kept || !(error instanceof UnknownSigner)) throw error;
        return verifyIdToken(idToken, await discovery.fresh());
      },
    );
    return { issuer, subject: claims.sub, name: nameIn(claims) };
  }

  /** It asks the provider each time, so that no browser is sent off to one that is down. */
  async start(redirectUri: string): Promise<StartedSignIn> {
    const { clients } = await this.required().discovery.fresh();
    return startFlow(clients[0], redirectUri).catch(away);
  }

  async finish(callbackUrl: string, verifier: string): Promise<Identity & { idToken: string }> {
    const { discovery } = this.required();
    const { clients } = discovery.kept(KEPT_MS) ?? (await discovery.fresh());
    const { idToken, name } = await finishFlow(clients, callbackUrl, verifier);
    return { ...(await this.identityIn(idToken)), idToken, name };
  }

  private required(): NonNullable<typeof this.configured> {
    if (this.configured) return this.configured;
    throw new Problem(
      'not-found',
      'This server has no sign-in provider. The operator names one in GEMFALL_OIDC_ISSUER.',
    );
  }
}
