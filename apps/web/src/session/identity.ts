// Who this browser is to the server. A player is created only when someone asks to play.
import type { GemfallClient, AnyMatch } from 'gemfall/client';
import { Explained, isRefusal, SUSPENDED } from '../ui/refusal.js';
import { client, refusals } from './server.js';
import { playerChanges, savedToken, switchTo } from './tokens.js';

export interface Player {
  readonly type: 'player';
  readonly token: string;
  readonly id: string;
  readonly name: string;
}

/** `lapsed` is a token that the server does not know: it was replaced, or its player erased. */
type ShutOut = { readonly type: 'lapsed' } | { readonly type: 'suspended' };

export type Identity = Player | ShutOut | { readonly type: 'nobody' };

let checked: { token: string; holder: Promise<Identity> } | undefined;
let refused: { token: string; holder: ShutOut } | undefined;

refusals.observe(({ request, status, code }) => {
  const token = savedToken();
  if ((status !== 401 && code !== 'suspended') || token === null || token === refused?.token)
    return;
  if (request.headers.get('authorization') !== `Bearer ${token}`) return;
  refused = { token, holder: { type: status === 401 ? 'lapsed' : 'suspended' } };
  playerChanges.tell();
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
  if (token === refused?.token) return refused.holder;
  if (checked?.token !== token) checked = { token, holder: holderOf(token) };
  return checked.holder.catch((error: unknown) => {
    checked = undefined;
    throw error;
  });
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
