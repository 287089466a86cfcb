import {
  Body,
  Controller,
  Delete,
  Get,
  Param,
  Post,
  Put,
  Query,
  Res,
  UseGuards,
} from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Player, Who } from '../../callers/caller.js';
import { BAD_BODY, Route } from '../../callers/route.js';
import { From, type Sender, TakesKey } from '../../callers/sender.js';
import { TakesDecks } from '../../http/json-body.js';
import { noBody } from '../../http/nothing-unread.guards.js';
import { PageQuery } from '../../http/paging.js';
import { accepted } from '../../http/problem.js';
import { NewDeck, SavedDeck, SavedDeckPage } from '../deck.dto.js';
import { DeleteDeck } from './delete-deck.command.js';
import { ListDecks } from './list-decks.query.js';
import { ReadDeck } from './read-deck.query.js';
import { ReplaceDeck } from './replace-deck.command.js';
import { SaveDeck } from './save-deck.command.js';

const callers = ['player'] as const;

@Controller('v1/decks')
@ApiTags('Decks')
export class SavedDecksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @TakesDecks()
  @TakesKey()
  @Route({
    summary: 'Save a deck, finished or not',
    callers,
    status: 201,
    answer: SavedDeck,
    problems: [...BAD_BODY, 'idempotency-key-reused', 'not-found'],
  })
  async saveDeck(
    @Body() request: NewDeck,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SavedDeck> {
    const saved = accepted(await this.commands.execute(new SaveDeck(request, sender)));
    reply.header('location', `/v1/decks/${saved.id}`);
    return saved;
  }

  @Get()
  @Route({ summary: 'List your decks, newest first', callers, query: true, answer: SavedDeckPage })
  listDecks(@Query() page: PageQuery, @Who() player: Player): Promise<SavedDeckPage> {
    return this.queries.execute(new ListDecks(player.id, page));
  }

  @Get(':id')
  @Route({ summary: 'Read a deck of yours', callers, answer: SavedDeck, problems: ['not-found'] })
  async readDeck(@Param('id') id: string, @Who() player: Player): Promise<SavedDeck> {
    return accepted(await this.queries.execute(new ReadDeck({ id, owner: player.id })));
  }

  @Put(':id')
  @TakesDecks()
  @Route({
    summary: 'Replace a deck of yours',
    callers,
    answer: SavedDeck,
    problems: [...BAD_BODY, 'not-found'],
  })
  async replaceDeck(
    @Param('id') id: string,
    @Body() request: NewDeck,
    @Who() player: Player,
  ): Promise<SavedDeck> {
    return accepted(
      await this.commands.execute(new ReplaceDeck({ id, owner: player.id }, request)),
    );
  }

  @Delete(':id')
  @UseGuards(noBody)
  @Route({ summary: 'Delete a deck of yours', callers, status: 204, problems: ['not-found'] })
  async deleteDeck(@Param('id') id: string, @Who() player: Player): Promise<void> {
    accepted(await this.commands.execute(new DeleteDeck({ id, owner: player.id })));
  }
}
