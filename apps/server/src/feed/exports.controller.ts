import { Readable } from 'node:stream';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { isRefusal } from '#match';
import { ANYONE, type Caller, Who } from '../http/caller.js';
import { schemaRef } from '../http/fields.js';
import { accepted, Problem } from '../http/problem.js';
import { Route } from '../http/route.js';
import { type Watch, Watchers } from '../http/watchers.js';
import type { MatchPage } from '../matches/match.dto.js';
import { ListMatches } from '../matches/queries/list-matches.query.js';
import { ExportMatch } from '../matches/queries/log.queries.js';
import { ExportsQuery } from './feed.dto.js';

const NDJSON = 'application/x-ndjson';
const MATCHES_PER_PAGE = 100;

/** Asks the very queries that list and export matches, so it can show nothing that they would not. */
@Controller('v1/exports')
@ApiTags('Feed')
export class ExportsController {
  constructor(
    private readonly queries: QueryBus,
    private readonly watchers: Watchers,
  ) {}

  @Get()
  @ApiResponse({
    status: 200,
    description: 'One export to a line, newest match first',
    content: { [NDJSON]: { schema: schemaRef('MatchExport') } },
  })
  @Route({
    summary: 'Export every match that is over',
    callers: ANYONE,
    problems: ['forbidden', 'not-a-player'],
    query: true,
  })
  async exportMatches(
    @Query() query: ExportsQuery,
    @Who() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const watch = this.watchers.open(caller, reply.raw);
    const scope = query.scope ?? (caller.type === 'operator' ? 'all' : 'mine');
    const list = (cursor?: string): Promise<MatchPage> => {
      const page = Object.assign({ limit: MATCHES_PER_PAGE, cursor }, query, { scope });
      return this.queries.execute(new ListMatches(caller, page)).then(accepted);
    };
    // The stream reads on only as fast as the caller does. If it fails, the connection is cut.
    const lines = Readable.from(this.lines(await list(), list, watch, query), {
      objectMode: false,
    });
    await reply.type(NDJSON).send(lines);
  }

  private async *lines(
    first: MatchPage,
    list: (cursor: string) => Promise<MatchPage>,
    watch: Watch,
    { signed }: ExportsQuery,
  ): AsyncGenerator<string> {
    for (let page = first; ; page = await list(page.next)) {
      for (const { id, status } of page.items) {
        if (watch.ended) throw new Problem('unavailable', 'The export was cut off. Ask again.');
        if (status !== 'finished' && status !== 'cancelled') continue;
        const file = await this.queries.execute(new ExportMatch(id, watch.caller, signed));
        if (!isRefusal(file)) yield `${JSON.stringify(file)}\n`;
      }
      if (page.next === null) return;
    }
  }
}
