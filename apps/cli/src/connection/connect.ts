import { type ClientOptions, type GameInfo, GemfallClient } from '#client';
import { readSettings } from '#settings';
import { UserError } from '../failure.js';
import { SavedPlayers } from './saved-players.js';

export interface ServerFlags {
  readonly server?: string;
  readonly name: string;
}

/** A server that has answered, and the caller to be there. */
export interface Connection {
  readonly client: GemfallClient;
  readonly games: readonly GameInfo[];
}

interface Needs extends Pick<ClientOptions, 'onRetry'> {
  /** Whether to create a player if none is saved. Without one, only public matches can be read. */
  readonly register: boolean;
}

/** Runs some work against the server that was named, or else the one on the data folder. */
export async function connected<T>(
  flags: ServerFlags,
  needs: Needs,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  if (flags.server) return work(await connect({ server: urlIn(flags.server) }, flags, needs));

  const { LocalServer } = await import('./local-server.js');
  const local = new LocalServer(readSettings(process.env));
  try {
    const server = await local.locate();
    return await work(await connect({ server, fetch: local.fetch }, flags, needs));
  } finally {
    await local.stop();
  }
}

async function connect(
  route: ClientOptions,
  flags: ServerFlags,
  needs: Needs,
): Promise<Connection> {
  // A mistyped address should fail at once. Later failures are outages, and are waited out.
  const games = await new GemfallClient({
    ...route,
    retryForMs: flags.server ? 1000 : 30_000,
  }).games();
  const client = new GemfallClient({ ...route, onRetry: needs.onRetry });
  const token = process.env.GEMFALL_TOKEN?.trim();
  if (token) {
    if (!/^[!-~]+$/.test(token)) throw new UserError('GEMFALL_TOKEN must be one token, in ASCII.');
    return { games, client: client.as(token) };
  }

  const { GEMFALL_DATA_DIR: folder } = readSettings({
    GEMFALL_DATA_DIR: process.env.GEMFALL_DATA_DIR,
  });
  const saved = new SavedPlayers(folder, flags.server ? route.server : 'local');
  const known = await saved.find(client, flags.name);
  return {
    games,
    client: known ?? (needs.register ? await saved.register(client, flags.name) : client),
  };
}

function urlIn(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol))
    return `${url.origin}${url.pathname.replace(/\/$/, '')}`;
  throw new UserError('--server, or GEMFALL_SERVER, must be a URL such as http://127.0.0.1:3000.');
}
