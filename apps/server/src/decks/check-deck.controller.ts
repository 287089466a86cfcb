import { isDeepStrictEqual, MIMEType } from 'node:util';
import { Controller, Post, Query, Req } from '@nestjs/common';
import { ApiExtraModels, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { ANYONE } from '../callers/caller.js';
import { BAD_BODY, Route } from '../callers/route.js';
import { schemaRef } from '../http/fields.js';
import { CSV_TYPE, TakesDecks, UnreadBody } from '../http/json-body.js';
import { accepted, Problem } from '../http/problem.js';
import { bodyAs } from '../http/validation.pipe.js';
import { checkCsv } from './check-csv.js';
import { textOf } from './csv-text.js';
import { DeckJudge } from './deck-judge.js';
import { CsvQuery, DeckCheck, DeckToCheck } from './deck.dto.js';

@Controller('v1/decks/check')
@ApiTags('Decks')
@ApiExtraModels(DeckToCheck)
export class CheckDeckController {
  constructor(private readonly judge: DeckJudge) {}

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
      return accepted(checkCsv(text, query, this.judge));
    }
    const sent = bodyAs(DeckToCheck, body).deck;
    const { deck } = accepted(this.judge.deckIn(sent));
    const stray = (['faction', 'leader'] as const).find((name) => query[name] !== undefined);
    if (stray) throw Problem.invalidField(stray, 'is only for CSV. In JSON it is part of the deck');
    const isRespelt = typeof sent === 'object' && !isDeepStrictEqual(deck, sent);
    const { playable, ranked, problems } = this.judge.standingOf(deck);
    return { playable, ranked, problems, ...(isRespelt && { deck }) };
  }
}
