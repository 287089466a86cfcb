import { Controller, Get, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { FEED_START, FeedReader, type Place } from '#event-store';
import { eventTypesOf, Rulebook } from '#match';
import { type Operator, type Player, TOKEN_HOLDERS, Who } from '../callers/caller.js';
import { Route } from '../callers/route.js';
import { Tokens } from '../callers/tokens.js';
import { accepted, Problem } from '../http/problem.js';
import { cursorOf, placeIn } from './cursor.js';
import { FeedHead } from './feed-head.js';
import { FeedWaits } from './feed-waits.js';
import { DEFAULT_LIMIT, FeedPage, FeedQuery } from './feed.dto.js';
import { type Read, ReadFeed } from './read-feed.query.js';

@Controller('v1/feed')
@ApiTags('Feed')
export class FeedController {
  constructor(
    private readonly queries: QueryBus,
    private readonly feed: FeedReader,
    private readonly head: FeedHead,
    private readonly waits: FeedWaits,
    private readonly tokens: Tokens,
    private readonly rulebook: Rulebook,
  ) {}

  @Get()
  @Route({
    summary: 'Read the events of all your matches, or as the operator of all, in one order',
    callers: TOKEN_HOLDERS,
    answer: FeedPage,
    problems: ['version-conflict'],
    query: true,
  })
  async readFeed(
    @Query() { after, limit = DEFAULT_LIMIT, types, wait = 0 }: FeedQuery,
    @Who() caller: Player | Operator,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FeedPage> {
    const end = Date.now() + wait * 1000;
    const wanted = { limit, types: types === undefined ? null : this.typesIn(types) };
    const read = (place: Place): Promise<Read> =>
      this.queries.execute(new ReadFeed(caller, place, wanted)).then(accepted);
    const watch = wait > 0 ? this.waits.open(caller, reply.raw) : null;

    let page = await read(await this.start(after));
    if (watch && page.items.length === 0) {
      while (page.items.length === 0 && !watch.ended && Date.now() < end) {
        await watch.changeAfter(page.next.position, end - Date.now());
        page = await read(page.next);
      }
      await this.tokens.confirm(caller);
    }
    return { items: page.items, next: cursorOf(page.next) };
  }

  private async start(after: string | undefined): Promise<Place> {
    if (after !== 'now') return after === undefined ? FEED_START : placeIn(after);
    await this.head.settle();
    return this.feed.end();
  }

  private typesIn(list: string): string[] {
    const known = eventTypesOf(this.rulebook);
    const types = list.split(',').map((type) => type.trim());
    if (types.every((type) => known.includes(type))) return types;
    throw Problem.invalidField('types', `must be among these, with commas: ${known.join(', ')}`);
  }
}
