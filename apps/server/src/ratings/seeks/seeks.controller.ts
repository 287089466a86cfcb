import { Body, Controller, Delete, Get, Param, Post, Query, Res, UseGuards } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Player, Who } from '../../http/caller.js';
import { TakesDecks } from '../../http/json-body.js';
import { accepted } from '../../http/problem.js';
import { BAD_BODY, Route } from '../../http/route.js';
import { From, type Sender, TakesKey } from '../../http/sender.js';
import { noBody } from '../../http/validation.js';
import { Watchers } from '../../http/watchers.js';
import { ReadSeek, WithdrawSeek } from './own-seek.js';
import { PostSeek } from './post-seek.command.js';
import { FRESH_SECONDS } from './seek-rows.js';
import { NewSeek, Seek, SeekQuery } from './seek.dto.js';

const callers = ['player'] as const;

/** A held read keeps its seek fresh by reading it this often. */
const REFRESH_MS = 2000;
/** After this much silence the system probes a connection, and ten unanswered probes close it. */
const PROBE_AFTER_MS = 1000;

@Controller('v1/seeks')
@ApiTags('Seeks')
export class SeeksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly watchers: Watchers,
  ) {}

  @Post()
  @TakesDecks()
  @TakesKey()
  @Route({
    summary: 'Ask for an opponent in a rated match',
    callers,
    status: 201,
    answer: Seek,
    problems: [...BAD_BODY, 'idempotency-key-reused'],
  })
  async postSeek(
    @Body() request: NewSeek,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Seek> {
    const seek = accepted(await this.commands.execute(new PostSeek(request, sender)));
    reply.header('location', `/v1/seeks/${seek.id}`);
    return seek;
  }

  @Get(':id')
  @Route({
    summary: 'Read a seek of yours, which shows that you are still waiting',
    callers,
    query: true,
    answer: Seek,
    problems: ['not-found'],
  })
  readSeek(
    @Param('id') id: string,
    @Query() { wait = 0 }: SeekQuery,
    @Who() player: Player,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Seek> {
    const seek = { id, owner: player.id };
    // A connection that has lost its network looks open until something is sent on it.
    if (wait > FRESH_SECONDS) reply.raw.socket?.setKeepAlive(true, PROBE_AFTER_MS);
    return this.watchers.longPoll(player, reply, wait).hold([player.id], {
      recheckMs: REFRESH_MS,
      read: async () =>
        accepted(await this.queries.execute(new ReadSeek(seek, reply.raw.destroyed))),
      until: ({ status }) => status !== 'waiting',
    });
  }

  @Delete(':id')
  @UseGuards(noBody)
  @Route({
    summary: 'Withdraw a seek of yours',
    callers,
    status: 204,
    problems: ['not-found', 'already-paired'],
  })
  async withdrawSeek(@Param('id') id: string, @Who() player: Player): Promise<void> {
    accepted(await this.commands.execute(new WithdrawSeek({ id, owner: player.id })));
  }
}
