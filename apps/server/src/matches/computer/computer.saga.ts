import { Injectable } from '@nestjs/common';
import {
  CommandBus,
  EventsHandler,
  type IEvent,
  type IEventHandler,
  ofType,
  Saga,
} from '@nestjs/cqrs';
import { mergeMap, type Observable } from 'rxjs';
import { Background } from '#kernel';
import { computerIn } from '#match';
import { MoveFailed, TurnChanged } from '../../platform/bus-events.js';
import { PlayComputerTurn } from './play-computer-turn.command.js';
import { UnstickMatch } from './unstick-match.command.js';

@Injectable()
export class ComputerSaga {
  /**
   * Only maps an event to commands, since an error in here would end the saga until a restart.
   * The buses live in memory: what they lose in a crash, `DueMatches` finds.
   */
  @Saga()
  turns = (events: Observable<IEvent>): Observable<PlayComputerTurn> =>
    events.pipe(
      ofType(TurnChanged),
      mergeMap(({ event: { matchId, data }, company }) =>
        data.toMove
          .filter((seat) => computerIn(company, seat) !== null)
          .map((seat) => new PlayComputerTurn(matchId, seat)),
      ),
    );
}

/** What a crash loses here `DueMatches` makes up for, since it sends the same command before a timeout. */
@EventsHandler(MoveFailed)
export class FailedMoves implements IEventHandler<MoveFailed> {
  constructor(
    private readonly commands: CommandBus,
    private readonly background: Background,
  ) {}

  handle(failure: MoveFailed): Promise<void> {
    const command = new UnstickMatch(failure.match.id, failure);
    return this.background.run('unstick', () => this.commands.execute(command));
  }
}
