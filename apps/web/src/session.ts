// Who this browser is to the server. A player is created only when one is first needed.
import { GemfallClient, GemfallError, type Match, type Schemas } from 'gemfall/client';

const TOKEN = 'gemfall.token';
const observers = new Set<(away: boolean) => void>();

export const connection = {
  observe(observer: (away: boolean) => void): () => void {
    observers.add(observer);
    return () => observers.delete(observer);
  },
};

let skewMs = 0;

/** The time by the server's clock, which is the one that deadlines go by. */
export const serverTime = (): number => Date.now() + skewMs;

const visitor = new GemfallClient({
  server: location.origin,
  retryForMs: Infinity,
  onRetry: () => observers.forEach((observer) => observer(true)),
  async fetch(request) {
    const response = await fetch(request);
    const skew = Date.parse(response.headers.get('date') ?? '') - Date.now();
    // The header counts whole seconds, so a small difference says nothing.
    skewMs = Math.abs(skew) > 2000 ? skew : 0;
    if (response.status < 429) observers.forEach((observer) => observer(false));
    return response;
  },
});

let checked: { token: string; profile: Promise<Schemas['PlayerProfile'] | null> } | undefined;

/** For what needs no token. */
export const client = (): GemfallClient => visitor;

/** The saved player, or null if there is none that the server knows. */
export function profile(): Promise<Schemas['PlayerProfile'] | null> {
  const token = localStorage.getItem(TOKEN);
  if (token === null) return Promise.resolve(null);
  if (checked?.token === token) return checked.profile;
  const asked = visitor
    .as(token)
    .me()
    .catch((error: unknown) => {
      if (error instanceof GemfallError && error.status === 401) return null;
      checked = undefined;
      throw error;
    });
  checked = { token, profile: asked };
  return asked;
}

/** As the saved player if there is one, and otherwise as nobody. */
export async function reader(): Promise<GemfallClient> {
  return (await profile()) ? visitor.as(localStorage.getItem(TOKEN) ?? '') : visitor;
}

/** As a player, who is created or renamed first if need be. */
export async function player(name = ''): Promise<GemfallClient> {
  const known = await profile();
  const wanted = name.trim();
  if (!known)
    await adopt(
      (await visitor.register(wanted || `Guest ${1000 + Math.floor(Math.random() * 9000)}`)).token,
    );
  else if (wanted && wanted !== known.name) {
    await (await reader()).rename(wanted);
    checked = undefined;
  }
  return reader();
}

export async function adopt(token: string): Promise<void> {
  await visitor.as(token).me();
  // The old token may belong to another database that is sometimes served at this address.
  const displaced = localStorage.getItem(TOKEN);
  if (displaced !== null) localStorage.setItem(`${TOKEN}.${new Date().toISOString()}`, displaced);
  localStorage.setItem(TOKEN, token);
}

/** Reads a match from a link. An invitation can be read only by a player, so one may be created. */
export async function readLinked(id: string): Promise<{ client: GemfallClient; match: Match }> {
  const first = await reader();
  try {
    return { client: first, match: await first.read(id) };
  } catch (error) {
    if (first !== visitor || !(error instanceof GemfallError) || error.status !== 404) throw error;
    const second = await player();
    return { client: second, match: await second.read(id) };
  }
}
