import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { BroughtDecks } from './brought-decks.js';
import { CheckDeckController } from './check-deck.controller.js';
import { DeckJudge } from './deck-judge.js';
import { DeleteDeckHandler } from './saved/delete-deck.command.js';
import { ListDecksHandler } from './saved/list-decks.query.js';
import { ReadDeckHandler } from './saved/read-deck.query.js';
import { ReplaceDeckHandler } from './saved/replace-deck.command.js';
import { SaveDeckHandler } from './saved/save-deck.command.js';
import { SavedDecksController } from './saved/saved-decks.controller.js';

@Module({
  imports: [PlayersModule],
  controllers: [CheckDeckController, SavedDecksController],
  providers: [
    BroughtDecks,
    DeckJudge,
    SaveDeckHandler,
    ReplaceDeckHandler,
    DeleteDeckHandler,
    ReadDeckHandler,
    ListDecksHandler,
  ],
  exports: [BroughtDecks],
})
export class DecksModule {}
