import { CommandBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Background } from '#kernel';
import { MoveFailed } from '../bus/move-failed.js';
import { UnstickMatch } from './unstick-match.command.js';

/** What a crash loses here the sweeper makes up for, since it sends the same command before a timeout. */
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
