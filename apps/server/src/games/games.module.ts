import { Module } from '@nestjs/common';
import { EditWatch } from './edit-watch.js';
import { GamesController } from './games.controller.js';

@Module({ controllers: [GamesController], providers: [EditWatch] })
export class GamesModule {}
