import { Controller, Get } from '@nestjs/common';
import { GAMES } from '#games';
import type { Game } from '#match';
import { ANYONE } from '../callers/caller.js';
import { Route } from '../http/route.js';
import { optionSchemas } from './game-schemas.js';
import { type GameInfo, GameList } from './game.dto.js';

@Controller('v1/games')
export class GamesController {
  private readonly list: GameList = { items: GAMES.map(describe) };

  @Get()
  @Route({ summary: 'List the games and all that they offer', callers: ANYONE, answer: GameList })
  listGames(): GameList {
    return this.list;
  }
}

function describe(game: Game): GameInfo {
  const { id, name, rulesVersion, decks, effects, beats } = game;
  const levels = Object.entries(game.levels).map(([id, { description }]) => ({ id, description }));
  return { id, name, rulesVersion, options: optionSchemas(game), levels, decks, effects, beats };
}
