import { Controller, Get, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { FEED_START, FeedReader, type Place } from '#event-store';
import { eventTypesOf, Rulebook } from '#match';
import { type Operator, type Player, TOKEN_HOLDERS, Who } from '../http/caller.js';
import { accepted, Problem } from '../http/problem.js';
import { Route } from '../http/route.js';
import { Watchers } from '../http/watchers.js';
import { FeedHead, feedTopicsOf } from './feed-head.js';
import { cursorOf, DEFAULT_LIMIT, FeedPage, FeedQuery, placeIn } from './feed.dto.js';
import { ReadFeed } from './read-feed.query.js';

@Controller('v1/feed')
@ApiTags('Feed')
export class FeedController {
  constructor(
    private readonly queries: QueryBus,
    private readonly feed: FeedReader,
    private readonly head: FeedHead,
    private readonly watchers: Watchers,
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
    const wanted = { limit, types: types === undefined ? null : this.typesIn(types) };
    const poll = this.watchers.longPoll(caller, reply, wait);
    let place = await this.start(after);
    const page = await poll.hold(feedTopicsOf(caller), {
      read: async () => {
        const read = accepted(await this.queries.execute(new ReadFeed(caller, place, wanted)));
        place = read.next;
        return read;
      },
      until: ({ items }) => items.length > 0,
      positionOf: ({ next }) => next.position,
    });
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
