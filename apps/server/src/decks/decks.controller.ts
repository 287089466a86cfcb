import { isDeepStrictEqual, MIMEType } from 'node:util';
import {
  Body,
  Controller,
  Delete,
  Get,
  Param,
  Post,
  Put,
  Query,
  Req,
  Res,
  UseGuards,
} from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExtraModels, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ANYONE, type Player, Who } from '../http/caller.js';
import { schemaRef } from '../http/fields.js';
import { CSV_TYPE, TakesDecks, UnreadBody } from '../http/json-body.js';
import { PageQuery } from '../http/paging.js';
import { accepted, Problem } from '../http/problem.js';
import { BAD_BODY, Route } from '../http/route.js';
import { From, type Sender, TakesKey } from '../http/sender.js';
import { bodyAs, noBody } from '../http/validation.js';
import { checkCsv, DeckChecker, textOf } from './deck-checker.js';
import { CsvQuery, DeckCheck, DeckToCheck, NewDeck, SavedDeck, SavedDeckPage } from './deck.dto.js';
import { DeleteDeck, ListDecks, ReadDeck, ReplaceDeck, SaveDeck } from './saved-decks.js';

@Controller('v1/decks/check')
@ApiTags('Decks')
@ApiExtraModels(DeckToCheck)
export class CheckDeckController {
  constructor(private readonly checker: DeckChecker) {}

  @Post()
  @TakesDecks()
  @ApiOperation({
    requestBody: {
      required: true,
      content: {
        'application/json': { schema: schemaRef('DeckToCheck') },
        'text/csv': { schema: { type: 'string' } },
      },
    },
  })
  @Route({
    summary: 'List every problem of a deck, sent as JSON or as CSV',
    callers: ANYONE,
    query: true,
    answer: DeckCheck,
    problems: BAD_BODY,
  })
  checkDeck(@Req() { body, headers }: FastifyRequest, @Query() query: CsvQuery): DeckCheck {
    const type = headers['content-type'] ?? '';
    if (body instanceof UnreadBody && CSV_TYPE.test(type)) {
      const text = accepted(textOf(body.bytes, new MIMEType(type).params.get('charset')));
      return accepted(checkCsv(text, query, this.checker));
    }
    const sent = bodyAs(DeckToCheck, body).deck;
    const { deck } = accepted(this.checker.deckIn(sent));
    const stray = (['faction', 'leader'] as const).find((name) => query[name] !== undefined);
    if (stray) throw Problem.invalidField(stray, 'is only for CSV. In JSON it is part of the deck');
    const isRespelt = typeof sent === 'object' && !isDeepStrictEqual(deck, sent);
    const { playable, ranked, problems } = this.checker.standingOf(deck);
    return { playable, ranked, problems, ...(isRespelt && { deck }) };
  }
}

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
    problems: [...BAD_BODY, 'idempotency-key-reused', 'not-found', 'game-not-offered'],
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
    problems: [...BAD_BODY, 'not-found', 'game-not-offered'],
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
