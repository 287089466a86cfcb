import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiParam, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type BrowserFile, type Game, Rulebook, seatRangeOf } from '#match';
import { sendBrowserFile } from '../http/browser-file.js';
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
    @Req() request: FastifyRequest<{ Params: { game: string } }>,
    @Res() reply: FastifyReply,
  ): void {
    sendBrowserFile(reply, this.boardFile(request.params.game, 'board.js'));
  }

  @Get(':game/:file')
  @ApiParam({ name: 'game', type: String })
  @ApiParam({ name: 'file', type: String })
  @ApiProduces('*/*')
  @Route({
    summary: "Get a style sheet, image, font or sound of a game's own board",
    callers: ANYONE,
    // Style sheets ask for such files as `icons.woff2?v=4`.
    query: true,
    answer: String,
    problems: ['not-found'],
  })
  readBoardFile(
    @Req() { params }: FastifyRequest<{ Params: { game: string; file: string } }>,
    @Res() reply: FastifyReply,
  ): void {
    sendBrowserFile(reply, this.boardFile(params.game, params.file), { isNamedByContent: true });
  }

  private boardFile(game: string, name: string): BrowserFile {
    const board = this.rulebook.named(game)?.board;
    if (!board) throw new Problem('not-found', 'No game with that id has a board of its own.');
    const file = board.files.get(name);
    if (!file) throw new Problem('not-found', "That game's board has no such file.");
    return file;
  }
}

function describe(game: Game): GameInfo {
  const { id, name, rulesVersion, catalogue } = game;
  const board = game.board === undefined ? null : `v1/games/${id}/board.js`;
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
