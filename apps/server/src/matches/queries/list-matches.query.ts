import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { MatchLog } from '#event-store';
import { isRefusal, refusal, type Refusal, Rulebook } from '#match';
import { refusalFor } from '../../http/caller.guard.js';
import type { Caller } from '../../http/caller.js';
import { idsMeantBy } from '../../http/id-search.js';
import { pageArguments, pageOf, type PageQuery } from '../../http/paging.js';
import { OfferedGames } from '../../platform/offered-games.js';
import { mayRead } from '../access.js';
import { MatchPresenter } from '../match-presenter.js';
import type { MatchPage } from '../match.dto.js';
import { RatingChanges } from '../rating-changes.js';
import type { MatchesQuery } from '../requests.dto.js';
import { TournamentLinks } from '../tournament-links.js';

type Filter = Prisma.MatchWhereInput;

type Page = ReturnType<typeof pageArguments>;

const COLUMNS = {
  id: true,
  version: true,
  status: true,
  rated: true,
  createdAt: true,
  projectionVersion: true,
  state: true,
} as const;

type Row = Prisma.MatchGetPayload<{ select: typeof COLUMNS }>;

/** A player's id, or a range of them. */
type Holder = string | Prisma.UuidNullableFilter<'MatchSeat'>;

const seating = (playerId: Holder): Filter => ({
  seats: { some: { playerId } },
});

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
    private readonly offered: OfferedGames,
    private readonly links: TournamentLinks,
  ) {}

  async execute({ caller, query }: ListMatches): Promise<MatchPage | Refusal> {
    const { game, label, tournament, toMove, player } = query;
    const scope = inScope(caller, query);
    if (isRefusal(scope)) return scope;
    const playerId = whoseMatches(caller, query);
    if (isRefusal(playerId)) return playerId;
    const id =
      tournament === undefined ? undefined : { in: await this.links.matchesOf(tournament) };
    const filters = [
      scope,
      listedFor(caller, query),
      { id, game, status: query.status, label },
      toMove ? { playersToMove: { has: playerId } } : {},
      player === undefined || player === playerId ? {} : seating(player),
    ];
    const status = toMove ? 'playing' : query.status;
    const found = await Promise.all(
      sourcesFor(playerId, query.search).map(({ filter, holder }) =>
        this.withoutHidden(caller, query, (page) =>
          this.find(page, [...filters, filter], holder ? { playerId: holder, status } : undefined),
        ),
      ),
    );

    const distinct = new Map(found.flat().map((row) => [row.id, row]));
    const { rows, next } = pageOf([...distinct.values()], query);
    // A game that is no longer loaded still has its matches. One that has none is a mistake.
    if (rows.length === 0 && game !== undefined && !this.rulebook.named(game))
      return this.offered.noSuchGame();
    const [matches, changes] = await Promise.all([
      this.log.restoreAll(rows),
      this.ratingChanges.of(rows),
    ]);
    const allowed = matches.filter((match) => mayRead(match, caller));
    const items = await this.presenter.summarize(allowed, caller);
    for (const item of items) item.ratingChanges = changes.get(item.id) ?? null;
    return { items, next };
  }

  /** One player's matches are read in order from the index of seats, however many they have had. */
  private async find(
    page: Page,
    filters: Filter[],
    held?: Prisma.MatchSeatWhereInput,
  ): Promise<Row[]> {
    const { match, matchSeat } = this.database.prisma;
    if (!held)
      return match.findMany({ ...page, where: { AND: [page.where, ...filters] }, select: COLUMNS });
    const seats = await matchSeat.findMany({
      ...page,
      where: { ...page.where, ...held, match: { is: { AND: filters } } },
      select: { match: { select: COLUMNS } },
    });
    return seats.map((seat) => seat.match);
  }

  /**
   * Finds a page and one row more, reading on past the matches that are hidden from the caller. A
   * page is thus never short, and its cursor never names a hidden match.
   */
  private async withoutHidden(
    caller: Caller,
    query: PageQuery,
    find: (page: Page) => Promise<Row[]>,
  ): Promise<Row[]> {
    const shown = new Map<string, Row>();
    for (let { cursor } = query; ;) {
      const page = pageArguments({ cursor, limit: query.limit });
      const found = await find(page);
      const hidden = await this.hiddenFrom(
        caller,
        found.map(({ id }) => id),
      );
      for (const row of found) if (!hidden.has(row.id)) shown.set(row.id, row);
      const { next } = pageOf(found, query);
      if (next === null || shown.size >= page.take) return [...shown.values()];
      cursor = next;
    }
  }

  private async hiddenFrom(caller: Caller, ids: string[]): Promise<Set<string>> {
    const hidden = await this.log.hiddenAmong(caller.type === 'operator' ? [] : ids);
    if (hidden.size === 0 || caller.type !== 'player') return hidden;
    const where = { id: { in: [...hidden] }, playerId: caller.id };
    for (const { id } of await this.database.prisma.matchSeat.findMany({ where }))
      hidden.delete(id);
    return hidden;
  }
}

/** Matches that one index can find: all that pass a filter, or those in which some player has a seat. */
interface Source {
  readonly filter: Filter;
  readonly holder?: Holder;
}

/** A search may name a match or a player. One query for both would read through every match. */
function sourcesFor(playerId: string | undefined, search: string | undefined): Source[] {
  if (!search) return [{ filter: {}, holder: playerId }];
  const ids = idsMeantBy(search);
  const named: Filter = { OR: [{ label: search }, ...(ids ? [{ id: ids }] : [])] };
  if (!ids) return [{ filter: named, holder: playerId }];
  if (playerId !== undefined) return [{ filter: { OR: [named, seating(ids)] }, holder: playerId }];
  return [{ filter: named }, { filter: {}, holder: ids }];
}

/** Whoever asks for a tournament's matches means all that they may see. */
function scopeOf({ scope, tournament }: MatchesQuery): MatchesQuery['scope'] | 'readable' {
  return scope ?? (tournament === undefined ? 'mine' : 'readable');
}

function readableBy(caller: Caller): Filter {
  if (caller.type === 'operator') return {};
  const own = caller.type === 'player' ? [seating(caller.id)] : [];
  return { OR: [{ visibility: 'public' }, ...own] };
}

/** An unlisted match is shown only to its players, and to the operator among all matches. */
function listedFor(caller: Caller, query: MatchesQuery): Filter {
  if (scopeOf(query) === 'mine' || scopeOf(query) === 'all') return {};
  return { OR: [{ listed: true }, ...(caller.type === 'player' ? [seating(caller.id)] : [])] };
}

function inScope(caller: Caller, query: MatchesQuery): Filter | Refusal {
  const scope = scopeOf(query);
  if (scope === 'readable') return readableBy(caller);
  if (scope === 'public') return { visibility: 'public' };
  if (caller.type === 'anonymous' || (scope === 'all' && caller.type !== 'operator')) {
    return refusalFor(caller);
  }
  return scope === 'open' ? { status: 'waiting', hasOpenSeat: true } : {};
}

/** The player who has a seat in every match that is asked for, if there is one. */
function whoseMatches(caller: Caller, query: MatchesQuery): string | undefined | Refusal {
  if (scopeOf(query) !== 'mine' && query.toMove === undefined) return query.player;
  if (caller.type === 'anonymous') return refusalFor(caller);
  if (caller.type === 'player') return caller.id;
  return refusal('not-a-player', 'The operator has no matches of its own. Send scope=all.');
}
