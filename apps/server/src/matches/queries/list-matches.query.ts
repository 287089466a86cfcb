import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { heldBy, MatchLog } from '#event-store';
import { SEATS } from '#match';
import { refusalFor } from '../../callers/caller.guard.js';
import type { Caller } from '../../callers/caller.js';
import { pageArguments, pageOf } from '../../http/paging.js';
import { Problem } from '../../http/problem.js';
import { mayRead } from '../access.js';
import type { MatchPage } from '../dto/match.dto.js';
import type { MatchesQuery } from '../dto/queries.dto.js';
import { MatchPresenter } from '../match-presenter.js';

type Filter = Prisma.MatchWhereInput;

const TO_MOVE: readonly Filter[] = [{ toMove0: true }, { toMove1: true }];

export class ListMatches extends Query<MatchPage> {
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
  ) {}

  async execute({ caller, query }: ListMatches): Promise<MatchPage> {
    const { game, status, label } = query;
    const page = pageArguments(query);
    const filters = [page.where, inScope(caller, query), { game, status, label }];
    const found = await Promise.all(
      bySeat(caller, query).map((seated) =>
        this.database.prisma.match.findMany({
          ...page,
          where: { AND: [...filters, seated] },
          select: {
            id: true,
            version: true,
            createdAt: true,
            projectionVersion: true,
            state: true,
          },
        }),
      ),
    );

    const { rows, next } = pageOf(found.flat(), query);
    const matches = await this.log.restoreAll(rows);
    const allowed = matches.filter((match) => mayRead(match, caller));
    return { items: await this.presenter.summarize(allowed, caller), next };
  }
}

function inScope(caller: Caller, { scope = 'mine' }: MatchesQuery): Filter {
  if (scope === 'public') return { visibility: 'public' };
  if (caller.type === 'anonymous' || (scope === 'all' && caller.type !== 'operator')) {
    throw refusalFor(caller);
  }
  return scope === 'open' ? { status: 'waiting', player1: null } : {};
}

/**
 * A player may be in either seat. One query for each seat reads a page from that seat's index in
 * order, where a single query with OR would sort every match that the player has ever had.
 */
function bySeat(caller: Caller, { scope = 'mine', toMove, player }: MatchesQuery): Filter[] {
  const withPlayer = player === undefined ? [] : SEATS.map((seat) => heldBy(player, seat));
  if (scope !== 'mine' && toMove === undefined) return player === undefined ? [{}] : withPlayer;

  if (caller.type === 'anonymous') throw refusalFor(caller);
  if (caller.type === 'operator') {
    throw new Problem('not-a-player', 'The operator has no matches of its own. Send scope=all.');
  }
  return SEATS.map((seat) => ({
    ...heldBy(caller.id, seat),
    ...(toMove && { status: 'playing', ...TO_MOVE[seat] }),
    ...(player !== undefined && { OR: withPlayer }),
  }));
}
