// A real OpenID Connect provider on loopback, whose pages only ask who you are.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SignJWT } from 'jose';
import Provider from 'oidc-provider';
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js';

export const CLIENT_ID = 'site';
/** A second client, which has to send this secret. */
export const CONFIDENTIAL = {
  GEMFALL_OIDC_CLIENT_ID: 'confidential',
  GEMFALL_OIDC_CLIENT_SECRET: 'a secret: with+signs',
};

const FORM = `<!doctype html><title>Provider</title><form method="post">
<label>Account <input name="account"></label><button>Log in</button>
<button name="cancel" value="yes">Cancel</button></form>`;

export function newKey() {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return { ...privateKey.export({ format: 'jwk' }), kid: randomUUID(), alg: 'ES256' };
}

function providerAt(issuer, key, redirects) {
  const client = { redirect_uris: redirects, id_token_signed_response_alg: 'ES256' };
  return new Provider(issuer, {
    // Its own store, by another name, so that it does not warn of it.
    adapter: class extends MemoryAdapter {},
    jwks: { keys: [key] },
    clients: [
      { ...client, client_id: CLIENT_ID, token_endpoint_auth_method: 'none' },
      {
        ...client,
        client_id: CONFIDENTIAL.GEMFALL_OIDC_CLIENT_ID,
        client_secret: CONFIDENTIAL.GEMFALL_OIDC_CLIENT_SECRET,
      },
    ],
    claims: { openid: ['sub'], profile: ['name'] },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: `${sub} Lee` }) }),
    features: { devInteractions: { enabled: false } },
    clientBasedCORS: () => false,
    cookies: { keys: ['for tests'] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  });
}

async function interact(provider, request, response) {
  if (request.method === 'GET')
    return response.writeHead(200, { 'content-type': 'text/html' }).end(FORM);
  const form = new URLSearchParams(await text(request));
  if (form.has('cancel'))
    return provider.interactionFinished(request, response, { error: 'access_denied' });
  const { params } = await provider.interactionDetails(request, response);
  const accountId = form.get('account');
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

export async function startProvider() {
  const redirects = ['http://127.0.0.1/'];
  let [key, provider] = [newKey()];
  const server = createServer((request, response) => {
    self.requests.push(request.url);
    provider ??= providerAt(issuer, key, redirects);
    if (self.intercept?.(request, response)) return;
    if (request.url.startsWith('/interaction/')) void interact(provider, request, response);
    else provider.callback()(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const issuer = `http://127.0.0.1:${port}`;
  const self = {
    issuer,
    settings: { GEMFALL_OIDC_ISSUER: issuer, GEMFALL_OIDC_CLIENT_ID: CLIENT_ID },
    requests: [],
    /** If set, it sees each request first, and gives true if it has answered. */
    intercept: undefined,
    register(redirectUri) {
      redirects.push(redirectUri);
      provider = undefined;
    },
    /** Signs with a new key, and withdraws the old one. */
    rotateKey: () => ([key, provider] = [newKey()]),
    /** An ID token with any claims, signed as the provider would unless `signer` is given. */
    idToken(claims = {}, { signer = key, header } = {}) {
      const now = Math.floor(Date.now() / 1000);
      const usual = { iss: issuer, aud: CLIENT_ID, sub: randomUUID(), iat: now, exp: now + 600 };
      return new SignJWT({ ...usual, ...claims })
        .setProtectedHeader({ alg: signer.alg, kid: signer.kid, ...header })
        .sign(signer);
    },
    stop: () => server.close().closeAllConnections(),
    restart: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
  return self;
}

/** Goes through the provider's pages as a browser would. Gives the URL that it is sent back to. */
export async function logIn(url, form) {
  const cookies = [];
  for (let next = new URL(url); ;) {
    if (next.origin !== new URL(url).origin) return next.href;
    const { headers } = await fetch(next, {
      redirect: 'manual',
      headers: { cookie: cookies.join('; ') },
      ...(next.pathname.startsWith('/interaction/') && {
        method: 'POST',
        body: new URLSearchParams(form),
      }),
    });
    cookies.unshift(...headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
    next = new URL(headers.get('location'), next);
  }
}
