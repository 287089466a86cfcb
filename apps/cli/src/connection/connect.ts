import { join } from 'node:path';
import {
  type AnyMatch,
  type ClientOptions,
  type GameInfo,
  GemfallClient,
  GemfallError,
} from '#client';
import { gameSources } from '#game-files';
import type { Rulebook } from '#match';
import { lacksRules } from '#narration';
import { readSettings } from '#settings';
import { UserError } from '../failure.js';
import { Auditor } from '../proof/auditor.js';
import { KeptFiles } from '../proof/kept-files.js';
import { explainSignUp, reasonOf } from './refusals.js';
import { SavedPlayers } from './saved-players.js';

export interface ServerFlags {
  readonly server?: string;
  readonly name: string;
  /** Games of one's own, for a server that has to be started. */
  readonly game?: readonly string[];
}

/** A server that has answered, and the caller to be there. */
export interface Connection {
  readonly client: GemfallClient<AnyMatch>;
  /** Those on offer. */
  readonly games: readonly GameInfo[];
  /** A match's or a tournament's game, which may be off. */
  readonly gameOf: (id: string) => Promise<GameInfo | undefined>;
  readonly auditor: Auditor;
  /** No token was given, and none is saved. */
  readonly anonymous: boolean;
  readonly token: string | undefined;
  readonly saved: SavedPlayers;
  /** The token is a saved one, and was not given. */
  readonly isSaved: boolean;
}

interface Needs extends Pick<ClientOptions, 'onRetry' | 'retryForMs' | 'token'> {
  /** Whether to create a player if none is saved. Without one, only public matches can be read. */
  readonly register: boolean;
  /** From a command that plays. Its matches are then kept, to be checked by these rules. */
  readonly rulebook?: Rulebook;
}

/** Runs some work against the server that was named, or else the one on the data folder. */
export async function connected<T>(
  flags: ServerFlags,
  needs: Needs,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const workAt = (route: ClientOptions): Promise<T> =>
    connect(route, flags, needs)
      .then(work)
      .catch((error: unknown) => {
        throw error instanceof GemfallError ? new UserError(reasonOf(error)) : error;
      });
  if (flags.server) return workAt({ server: urlIn(flags.server), socket: true });

  const { LocalServer } = await import('./local-server.js');
  const local = new LocalServer({
    ...readSettings(process.env),
    GEMFALL_GAMES: gameSources(flags, process.env),
  });
  try {
    const server = await local.locate();
    return await workAt({ server, fetch: local.fetch, socket: { locate: () => local.locate() } });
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
  const { onRetry, retryForMs } = needs;
  const options = { ...route, onRetry, retryForMs, giveUpOn: lacksRules };
  const { GEMFALL_DATA_DIR: folder } = readSettings({
    GEMFALL_DATA_DIR: process.env.GEMFALL_DATA_DIR,
  });
  const saved = new SavedPlayers(folder, flags.server ? route.server : 'local');
  const savedToken = async (): Promise<string | undefined> => {
    const stranger = new GemfallClient<AnyMatch>(options);
    const known = await saved.find(stranger, flags.name);
    if (known !== undefined) return known;
    if ((await saved.tokensOf(flags.name)).length > 0) console.error(lapsed(flags, needs));
    if (!needs.register) return undefined;
    const { token } = await stranger
      .register(flags.name)
      .catch(explainSignUp(stranger, route.server));
    await saved.add(flags.name, token);
    return token;
  };
  const given = needs.token ?? givenToken();
  const token = given ?? (await savedToken());
  const proof = needs.rulebook !== undefined &&
    token !== undefined && {
      store: new KeptFiles(join(folder, 'kept'), token),
      rulebook: needs.rulebook,
      checksAtEnd: false,
    };
  const client = new GemfallClient<AnyMatch>({ ...options, token, proof });
  const auditor = new Auditor(client.proofs, folder, flags.game ?? []);
  const anonymous = token === undefined;
  const gameOf: Connection['gameOf'] = async (id) =>
    games.find((game) => game.id === id) ?? (await client.game(id)) ?? undefined;
  return { games, gameOf, client, auditor, anonymous, token, saved, isSaved: token !== given };
}

const lapsed = ({ name }: ServerFlags, { register }: Needs): string =>
  `The server does not know the token that is saved for ${JSON.stringify(name)}, so you go on as ${register ? 'a new player' : 'nobody'}. If it was replaced, give the new one to "gemfall account sign-in" to get your matches back.`;

function givenToken(): string | undefined {
  const given = process.env.GEMFALL_TOKEN?.trim();
  return given ? tokenIn(given, 'GEMFALL_TOKEN') : undefined;
}

/** Takes a token, or a browser's sign-in link that holds one. */
export function tokenIn(text: string, source: string): string {
  const token = text.trim().replace(/^.*#\/sign-in\//, '');
  if (/^[!-~]+$/.test(token)) return token;
  throw new UserError(`${source} must be one token, in ASCII.`);
}

function urlIn(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol))
    return `${url.origin}${url.pathname.replace(/\/$/, '')}`;
  throw new UserError('--server, or GEMFALL_SERVER, must be a URL such as http://127.0.0.1:3000.');
}
