// Who this browser is to the server. A player is created only when someone asks to play.
import type { GemfallClient, AnyMatch } from 'gemfall/client';
import { readSite } from '../site/site.js';
import { Explained, isRefusal, SUSPENDED } from '../ui/refusal.js';
import { leaveForProvider } from './provider.js';
import { client, refusals } from './server.js';
import {
  earlierTokens,
  exchange,
  forget,
  playerChanges,
  prepareSuccessor,
  savedToken,
  switchTo,
} from './tokens.js';

export interface Player {
  readonly type: 'player';
  readonly token: string;
  readonly id: string;
  readonly name: string;
}

/** `lapsed` is a token that the server does not know: it was replaced, or its player erased. */
type ShutOut = { readonly type: 'lapsed' } | { readonly type: 'suspended' };

export type Identity = Player | ShutOut | { readonly type: 'nobody' };

/** Who holds the token in use, as far as this tab knows. */
let checked: { token: string; holder: Promise<Identity> } | undefined;
/** The token whose refusal has been announced. */
let refused: string | undefined;

function announce(token: string, holder: Identity): void {
  checked = { token, holder: Promise.resolve(holder) };
  playerChanges.tell();
}

refusals.observe(({ request, status, code }) => {
  const token = savedToken();
  if ((status !== 401 && code !== 'suspended') || token === null || token === refused) return;
  if (request.headers.get('authorization') !== `Bearer ${token}`) return;
  // There a 401 may be about the ID token.
  if (request.url.endsWith('/sign-in')) return;
  refused = token;
  announce(token, { type: status === 401 ? 'lapsed' : 'suspended' });
});

export async function holderOf(token: string): Promise<Player | ShutOut> {
  try {
    const { id, name } = await client().as(token).me();
    return { type: 'player', token, id, name };
  } catch (error) {
    if (isRefusal(error, 'unauthenticated')) return { type: 'lapsed' };
    if (isRefusal(error, 'suspended')) return { type: 'suspended' };
    throw error;
  }
}

export async function identity(): Promise<Identity> {
  const token = savedToken();
  if (token === null) return { type: 'nobody' };
  if (checked?.token !== token) {
    checked = { token, holder: holderOf(token) };
    refused = undefined;
  }
  const holder = await checked.holder.catch((error: unknown) => {
    checked = undefined;
    throw error;
  });
  return token === savedToken() ? holder : identity();
}

/** Learns what has been done elsewhere: a new name or token, or a suspension that was lifted. */
export function recheck(): void {
  const asked = checked;
  if (asked?.token !== savedToken()) return;
  Promise.all([asked.holder, holderOf(asked.token)]).then(
    ([before, now]) => {
      if (checked !== asked || now.type !== 'player') return;
      if (before.type === 'player' && before.name === now.name) return;
      refused = undefined;
      announce(asked.token, now);
    },
    // What was known stands, and the next request reports the failure.
    () => null,
  );
}

document.addEventListener('visibilitychange', () => document.hidden || recheck());

/** Those whom this browser has been before, and whom the server still knows. */
export async function earlierPlayers(): Promise<Player[]> {
  const holders = await Promise.all(earlierTokens().map(holderOf));
  return holders.filter((holder) => holder.type === 'player');
}

/** Signs in. A player may have many tokens, and is not kept as an earlier one under the others. */
export async function become({ id, token }: Pick<Player, 'id' | 'token'>): Promise<void> {
  switchTo(token);
  // If the server cannot say whose they are, they only stay in the list.
  const earlier = await earlierPlayers().catch(() => []);
  for (const one of earlier) if (one.id === id) forget(one.token);
}

export async function rename(me: Player, wanted: string): Promise<void> {
  const { name } = await client().as(me.token).rename(wanted);
  announce(me.token, { ...me, name });
}

/** Shuts out whoever else has the token. Gives the new one. */
export async function replaceToken({ token }: Player): Promise<string> {
  const successor = prepareSuccessor(token);
  if (successor === null)
    throw new Explained(
      "Nothing was changed: this browser's storage is full or blocked, so it could not keep a new token. Use another browser.",
    );
  await client().as(token).setToken(successor);
  exchange(token, successor);
  return successor;
}

/** As the saved player if there is one, and otherwise as nobody. */
export async function reader(): Promise<GemfallClient<AnyMatch>> {
  const me = await identity();
  return me.type === 'player' ? client().as(me.token) : client();
}

/** As a player, who is created or renamed first if need be. A lapsed one is never replaced here. */
export async function player(name = ''): Promise<GemfallClient<AnyMatch>> {
  const me = await identity();
  const wanted = name.trim();
  if (me.type === 'lapsed')
    throw new Explained('You are signed out. Sign in again, or carry on as a new player.');
  if (me.type === 'suspended') throw new Explained(SUSPENDED);
  if (me.type === 'nobody') switchTo(await register(wanted));
  else if (wanted && wanted !== me.name) {
    await client().as(me.token).rename(wanted);
    checked = undefined;
  }
  return reader();
}

async function register(name: string): Promise<string> {
  if ((await readSite()).signUp === 'oidc') {
    await leaveForProvider();
    throw new Explained('You have to sign in first. Taking you there…');
  }
  try {
    const guest = `Guest ${1000 + Math.floor(Math.random() * 9000)}`;
    return (await client().register(name || guest)).token;
  } catch (error) {
    if (!isRefusal(error, 'unauthenticated')) throw error;
    throw new Explained('This server takes no guests. Ask its organiser for a token, and sign in.');
  }
}

/** Reads a match from a link, as whoever this browser is. */
export async function readLinked(
  id: string,
): Promise<{ client: GemfallClient<AnyMatch>; match: AnyMatch }> {
  const caller = await reader();
  return { client: caller, match: await caller.read(id) };
}
