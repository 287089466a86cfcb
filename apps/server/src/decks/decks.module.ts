import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { BroughtDecks } from './brought-decks.js';
import { DeckChecker } from './deck-checker.js';
import { CheckDeckController, SavedDecksController } from './decks.controller.js';
import {
  DeleteDeckHandler,
  ListDecksHandler,
  ReadDeckHandler,
  ReplaceDeckHandler,
  SaveDeckHandler,
} from './saved-decks.js';

@Module({
  imports: [PlayersModule],
  controllers: [CheckDeckController, SavedDecksController],
  providers: [
    BroughtDecks,
    DeckChecker,
    SaveDeckHandler,
    ReplaceDeckHandler,
    DeleteDeckHandler,
    ReadDeckHandler,
    ListDecksHandler,
  ],
  exports: [BroughtDecks],
})
export class DecksModule {}
