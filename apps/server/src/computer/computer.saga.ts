import { Injectable } from '@nestjs/common';
import { type IEvent, ofType, Saga } from '@nestjs/cqrs';
import { mergeMap, type Observable } from 'rxjs';
import { TurnChanged } from '../bus/match-events.js';
import { PlayComputerTurn } from './play-computer-turn.command.js';

@Injectable()
export class ComputerSaga {
  /**
   * Only maps an event to commands, since an error in here would end the saga until a restart.
   * The buses live in memory: what they lose in a crash, the sweeper finds.
   */
  @Saga()
  turns = (events: Observable<IEvent>): Observable<PlayComputerTurn> =>
    events.pipe(
      ofType(TurnChanged),
      mergeMap(({ event: { matchId, data }, seats }) =>
        data.toMove
          .filter((seat) => seats[seat].type === 'computer')
          .map((seat) => new PlayComputerTurn(matchId, seat)),
      ),
    );
}
