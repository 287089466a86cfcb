// What each list of the home page holds. The server gives pages, newest first, so a list that is
// filtered or ordered here reads on until it has all that it needs.
import type { AnyMatch, GemfallClient, MatchSummary, QueryOf } from 'gemfall/client';
import { mayJoin } from '../gate/admission.js';
import { identity, reader } from '../session/identity.js';
import { deadlineOf, isMyTurn } from './standing.js';

export interface Listing {
  readonly matches: readonly MatchSummary[];
  readonly hasMore: boolean;
}

/** Loads the first `wanted` matches of a list. */
export type List = (wanted: number) => Promise<Listing>;

const LARGEST_PAGE = 200;
const NOTHING: Listing = { matches: [], hasMore: false };

const isPlayer = async (): Promise<boolean> => (await identity()).type === 'player';

/** More than `wanted` matches if there are that many, and otherwise all. */
async function gather(
  query: QueryOf<'listMatches'>,
  wanted = Infinity,
  keep: (match: MatchSummary) => boolean = () => true,
  client?: GemfallClient<AnyMatch>,
): Promise<MatchSummary[]> {
  const caller = client ?? (await reader());
  const found: MatchSummary[] = [];
  let cursor: string | undefined;
  do {
    const limit = cursor === undefined ? Math.min(wanted + 1, LARGEST_PAGE) : LARGEST_PAGE;
    const { items, next } = await caller.list({ ...query, limit, cursor });
    found.push(...items.filter(keep));
    cursor = next ?? undefined;
  } while (cursor !== undefined && found.length <= wanted);
  return found;
}

const newestFirst = (one: MatchSummary, other: MatchSummary): number =>
  other.createdAt.localeCompare(one.createdAt);

function first(count: number, matches: readonly MatchSummary[]): Listing {
  return { matches: matches.slice(0, count), hasMore: matches.length > count };
}

/** All of a player's running matches, and then those that wait. */
export async function unfinishedMatches(client: GemfallClient<AnyMatch>): Promise<MatchSummary[]> {
  // In this order, a match that starts between the two reads is in both and not in neither.
  const waiting = await gather({ status: 'waiting' }, Infinity, undefined, client);
  const playing = await gather({ status: 'playing' }, Infinity, undefined, client);
  return [...playing, ...waiting.filter(({ id }) => !playing.some((match) => match.id === id))];
}

/** All that needs the player, the nearest deadline first and then invitations, before the rest. */
export const myMatches: List = async (wanted) => {
  if (!(await isPlayer())) return NOTHING;
  const unfinished = await unfinishedMatches(await reader());
  const myTurn = unfinished
    .filter(isMyTurn)
    .sort((one, other) => deadlineOf(one) - deadlineOf(other));
  const urgent = [...myTurn, ...unfinished.filter(mayJoin)];
  const rest = unfinished.filter((match) => !urgent.includes(match));
  return first(urgent.length + wanted, [...urgent, ...rest]);
};

/** A player's finished matches that the reader may see, each told from that player's seat. */
export const pastMatchesOf =
  (player: string): List =>
  async (wanted) => {
    const found = await Promise.all([
      gather({ player, status: 'finished' }, wanted),
      gather({ player, status: 'finished', scope: 'public' }, wanted, ({ you }) => you === null),
    ]);
    const theirs = found.flat().map((match): MatchSummary => ({
      ...match,
      you: match.seats.findIndex(({ id }) => id === player),
    }));
    return first(wanted, theirs.sort(newestFirst));
  };

export const pastMatches: List = async (wanted) => {
  if (!(await isPlayer())) return NOTHING;
  const found = await Promise.all([
    gather({ status: 'finished' }, wanted),
    gather({ status: 'cancelled' }, wanted),
  ]);
  return first(wanted, found.flat().sort(newestFirst));
};

/** Someone with no token is shown only those that are public. */
export const openMatches: List = async (wanted) => {
  const scope = (await isPlayer()) ? 'open' : 'public';
  return first(wanted, await gather({ scope, status: 'waiting' }, wanted, mayJoin));
};

export const liveMatches: List = async (wanted) => {
  const ofOthers = ({ you }: MatchSummary): boolean => you === null;
  return first(wanted, await gather({ scope: 'public', status: 'playing' }, wanted, ofOthers));
};
