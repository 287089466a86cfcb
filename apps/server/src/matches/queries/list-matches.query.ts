import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { heldBy, MatchLog } from '#event-store';
import { isRefusal, refusal, type Refusal, Rulebook, SEATS } from '#match';
import { noSuchGame } from '../../games/game.dto.js';
import { refusalFor } from '../../http/caller.guard.js';
import type { Caller } from '../../http/caller.js';
import { idsMeantBy } from '../../http/id-search.js';
import { pageArguments, pageOf, type PageQuery } from '../../http/paging.js';
import { mayRead } from '../access.js';
import { MatchPresenter } from '../match-presenter.js';
import type { MatchPage } from '../match.dto.js';
import { RatingChanges } from '../rating-changes.js';
import type { MatchesQuery } from '../requests.dto.js';
import { TournamentLinks } from '../tournament-links.js';

type Filter = Prisma.MatchWhereInput;

const TO_MOVE: readonly Filter[] = [{ toMove0: true }, { toMove1: true }];

export class ListMatches extends Query<MatchPage | Refusal> {
  constructor(
    readonly caller: Caller,
    readonly query: MatchesQuery,
  ) {
    super();
  }
}

@QueryHandler(ListMatches)
export class ListMatchesHandler implements IQueryHandler<ListMatches> {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly presenter: MatchPresenter,
    private readonly ratingChanges: RatingChanges,
    private readonly rulebook: Rulebook,
    private readonly links: TournamentLinks,
  ) {}

  async execute({ caller, query }: ListMatches): Promise<MatchPage | Refusal> {
    const { game, status, label, tournament } = query;
    const scope = inScope(caller, query);
    if (isRefusal(scope)) return scope;
    const seatings = bySeat(caller, query);
    if (isRefusal(seatings)) return seatings;
    const id =
      tournament === undefined ? undefined : { in: await this.links.matchesOf(tournament) };
    const filters = [
      scope,
      listedFor(caller, query),
      { id, game, status, label },
      meantBy(query.search),
    ];
    const found = await Promise.all(
      seatings.map((seated) =>
        withoutHidden({ log: this.log, caller, query }, (page) =>
          this.database.prisma.match.findMany({
            ...page,
            where: { AND: [page.where, ...filters, seated] },
            select: {
              id: true,
              version: true,
              status: true,
              rated: true,
              createdAt: true,
              projectionVersion: true,
              state: true,
              player0: true,
              player1: true,
            },
          }),
        ),
      ),
    );

    const { rows, next } = pageOf(found.flat(), query);
    // A game that is no longer loaded still has its matches. One that has none is a mistake.
    if (rows.length === 0 && game !== undefined && !this.rulebook.named(game))
      return noSuchGame(this.rulebook);
    const [matches, changes] = await Promise.all([
      this.log.restoreAll(rows),
      this.ratingChanges.of(rows),
    ]);
    const allowed = matches.filter((match) => mayRead(match, caller));
    const items = await this.presenter.summarize(allowed, caller);
    for (const item of items) item.ratingChanges = changes.get(item.id) ?? null;
    return { items, next };
  }
}

function meantBy(search: string | undefined): Filter {
  if (!search) return {};
  const label = { label: search };
  const ids = idsMeantBy(search);
  return ids ? { OR: [label, { id: ids }, { player0: ids }, { player1: ids }] } : label;
}

/** Whoever asks for a tournament's matches means all that they may see. */
function scopeOf({ scope, tournament }: MatchesQuery): MatchesQuery['scope'] | 'readable' {
  return scope ?? (tournament === undefined ? 'mine' : 'readable');
}

function readableBy(caller: Caller): Filter {
  if (caller.type === 'operator') return {};
  const own = caller.type === 'player' ? SEATS.map((seat) => heldBy(caller.id, seat)) : [];
  return { OR: [{ visibility: 'public' }, ...own] };
}

/** An unlisted match is shown only to its host, and to the operator among all matches. */
function listedFor(caller: Caller, query: MatchesQuery): Filter {
  if (scopeOf(query) === 'mine' || scopeOf(query) === 'all') return {};
  return { OR: [{ listed: true }, ...(caller.type === 'player' ? [heldBy(caller.id, 0)] : [])] };
}

function inScope(caller: Caller, query: MatchesQuery): Filter | Refusal {
  const scope = scopeOf(query);
  if (scope === 'readable') return readableBy(caller);
  if (scope === 'public') return { visibility: 'public' };
  if (caller.type === 'anonymous' || (scope === 'all' && caller.type !== 'operator')) {
    return refusalFor(caller);
  }
  return scope === 'open' ? { status: 'waiting', player1: null } : {};
}

/**
 * A player may be in either seat. One query for each seat reads a page from that seat's index in
 * order, where a single query with OR would sort every match that the player has ever had.
 */
function bySeat(caller: Caller, query: MatchesQuery): Filter[] | Refusal {
  const { toMove, player } = query;
  const withPlayer = player === undefined ? [] : SEATS.map((seat) => heldBy(player, seat));
  if (scopeOf(query) !== 'mine' && toMove === undefined)
    return player === undefined ? [{}] : withPlayer;

  if (caller.type === 'anonymous') return refusalFor(caller);
  if (caller.type === 'operator') {
    return refusal('not-a-player', 'The operator has no matches of its own. Send scope=all.');
  }
  return SEATS.map((seat) => ({
    ...heldBy(caller.id, seat),
    ...(toMove && { status: 'playing', ...TO_MOVE[seat] }),
    ...(player !== undefined && { OR: withPlayer }),
  }));
}

interface Row {
  readonly id: string;
  readonly createdAt: Date;
  readonly player0: string | null;
  readonly player1: string | null;
}

/**
 * Finds a page and one row more, reading on past the matches that are hidden from the caller. A
 * page is thus never short, and its cursor never names a hidden match.
 */
export async function withoutHidden<Found extends Row>(
  { log, caller, query }: { log: MatchLog; caller: Caller; query: PageQuery },
  find: (page: ReturnType<typeof pageArguments>) => Promise<Found[]>,
): Promise<Found[]> {
  const { limit } = query;
  const mayBeHidden = ({ player0, player1 }: Row): boolean =>
    caller.type !== 'operator' && caller.id !== player0 && caller.id !== player1;
  const shown = new Map<string, Found>();
  for (let { cursor } = query; ;) {
    const page = pageArguments({ cursor, limit });
    const found = await find(page);
    const hidden = await log.hiddenAmong(found.filter(mayBeHidden).map(({ id }) => id));
    for (const row of found) if (!hidden.has(row.id)) shown.set(row.id, row);
    const { next } = pageOf(found, query);
    if (next === null || shown.size >= page.take) return [...shown.values()];
    cursor = next;
  }
}
