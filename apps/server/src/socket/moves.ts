import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { refusalFor } from '../callers/caller.guard.js';
import type { Caller } from '../callers/caller.js';
import { senderOf } from '../callers/sender.js';
import { accepted, Problem } from '../http/problem.js';
import { screen } from '../http/screen.js';
import { idIn, objectIn } from '../http/validation.pipe.js';
import { MakeMove } from '../matches/commands/make-move.command.js';
import type { MessageOf } from './messages.js';

/** A key is bound to its route. With this one, a move may be sent by one edge and again by the other. */
const REST_ROUTE = '/v1/matches/:id/moves';

/** Turns a `move` message into the command that the route gives. */
@Injectable()
export class Moves {
  constructor(private readonly commands: CommandBus) {}

  /** The match's version, after the commit. */
  async make(
    caller: Caller,
    { matchId, move, ifVersion, key }: MessageOf<'move'>,
  ): Promise<number> {
    if (caller.type !== 'player') throw Problem.from(refusalFor(caller));
    const id = idIn(matchId);
    const fault = screen(move);
    if (fault) throw Problem.invalid([fault]);
    const body = objectIn(move);
    const effect = { route: REST_ROUTE, id, ifVersion: ifVersion?.toString(), body };
    const command = new MakeMove(id, senderOf(caller, key, effect), body, ifVersion);
    return accepted(await this.commands.execute(command)).version;
  }
}
