import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiParam, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Game, Rulebook, seatRangeOf } from '#match';
import { ANYONE } from '../http/caller.js';
import { Problem } from '../http/problem.js';
import { Route } from '../http/route.js';
import { optionSchemas } from './game-schemas.js';
import { type GameInfo, GameList } from './game.dto.js';

/** Clients may count on these fields, whether or not a game's catalogue has them. */
const ALWAYS_LISTED = {
  decks: [],
  effects: [],
  beats: [],
  rules: null,
  moveSchema: null,
  listsExamples: false,
};

@Controller('v1/games')
export class GamesController {
  private readonly list: GameList;

  constructor(private readonly rulebook: Rulebook) {
    this.list = { items: rulebook.games.map(describe) };
  }

  @Get()
  @Route({ summary: 'List the games and all that they offer', callers: ANYONE, answer: GameList })
  listGames(): GameList {
    return this.list;
  }

  @Get(':game/board.js')
  @ApiParam({ name: 'game', type: String })
  @ApiProduces('text/javascript')
  @Route({
    summary: "Get a game's own board for the browser",
    callers: ANYONE,
    answer: String,
    problems: ['not-found'],
  })
  readBoard(
    @Req() { params }: FastifyRequest<{ Params: { game: string } }>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): string {
    const source = this.rulebook.named(params.game)?.boardModule;
    if (source === undefined)
      throw new Problem('not-found', 'No game with that id has a board of its own.');
    reply.type('text/javascript; charset=utf-8');
    return source;
  }
}

function describe(game: Game): GameInfo {
  const { id, name, rulesVersion, catalogue } = game;
  const board = game.boardModule === undefined ? null : `v1/games/${id}/board.js`;
  const levels = Object.entries(game.levels).map(([id, { description }]) => ({ id, description }));
  return {
    id,
    name,
    rulesVersion,
    seats: seatRangeOf(game),
    seatNames: game.seatNames ?? null,
    options: optionSchemas(game),
    levels,
    board,
    ...ALWAYS_LISTED,
    ...catalogue,
  };
}
