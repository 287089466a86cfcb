import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { TournamentLog } from '#event-store';
import { type Refusal, Rulebook } from '#match';
import { refusalFor } from '../../http/caller.guard.js';
import type { Caller } from '../../http/caller.js';
import { byNameOrId } from '../../http/id-search.js';
import { pageArguments, pageOf } from '../../http/paging.js';
import { OfferedGames } from '../../platform/offered-games.js';
import type { TournamentsQuery } from '../requests.dto.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import type { TournamentPage, TournamentSummary } from '../tournament.dto.js';

type Filter = Prisma.TournamentWhereInput;

export class ListTournaments extends Query<TournamentPage | Refusal> {
  constructor(
    readonly caller: Caller,
    readonly query: TournamentsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListTournaments)
export class ListTournamentsHandler implements IQueryHandler<ListTournaments> {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly offered: OfferedGames,
    private readonly log: TournamentLog,
    private readonly presenter: TournamentPresenter,
  ) {}

  async execute({ caller, query }: ListTournaments): Promise<TournamentPage | Refusal> {
    const { name, game, status, scope } = query;
    if (scope === 'mine' && caller.type === 'anonymous') return refusalFor(caller);
    const page = pageArguments(query);
    const filter = { ...byNameOrId(name), game, status };
    const found = await this.database.prisma.tournament.findMany({
      ...page,
      where: { AND: [page.where, filter, await this.inScope(caller, query)] },
    });
    const { rows, next } = pageOf(found, query);
    // A game that is no longer loaded still has its tournaments. One that has none is a mistake.
    if (rows.length === 0 && game !== undefined && !this.rulebook.named(game))
      return this.offered.noSuchGame();

    const items: TournamentSummary[] = [];
    for (const { id } of rows) {
      const folded = await this.log.find(id);
      if (folded) items.push(await this.presenter.summarize(folded, caller));
    }
    return { items, next };
  }

  private async inScope(caller: Caller, { scope = 'all' }: TournamentsQuery): Promise<Filter> {
    const organised = { organiser: caller.id };
    if (caller.type === 'operator')
      return { mine: organised, public: { visibility: 'public' }, all: {} }[scope];
    if (scope === 'public' || caller.type === 'anonymous') return this.listedPublicly();
    const where = { playerId: caller.id };
    const entries = await this.database.prisma.tournamentEntry.findMany({ where });
    const entered = { id: { in: entries.map(({ tournamentId }) => tournamentId) } };
    return { OR: [organised, entered, ...(scope === 'all' ? [await this.listedPublicly()] : [])] };
  }

  private async listedPublicly(): Promise<Filter> {
    const hidden = await this.database.prisma.hiddenTournament.findMany();
    return { visibility: 'public', id: { notIn: hidden.map(({ tournamentId }) => tournamentId) } };
  }
}
