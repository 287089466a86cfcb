import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyInstance } from 'fastify';
import { RateLimits, refusalFor } from '../http/caller.guard.js';
import type { Caller } from '../http/caller.js';
import type { Workload } from '../http/overload.js';
import { ProblemFilter } from '../http/problem.filter.js';
import { accepted, Problem } from '../http/problem.js';
import { screen } from '../http/screen.js';
import { senderOf } from '../http/sender.js';
import { Tokens } from '../http/tokens.js';
import { idIn, objectIn } from '../http/validation.js';
import { Watchers } from '../http/watchers.js';
import { MakeMove } from '../matches/commands/make-move.command.js';
import type { ClientMessage, MessageOf, Unreadable } from './messages.js';
import { OwnMatches } from './own-matches.js';
import type { SocketWriter } from './socket-writer.js';
import { StepStreams } from './step-streams.js';
import type { WatchList } from './watch-list.js';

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

/** What all sockets share. Nest makes it once, and each session holds one reference to it. */
@Injectable()
export class SessionServices {
  readonly workload: Workload;

  constructor(
    readonly tokens: Tokens,
    readonly limits: RateLimits,
    readonly watchers: Watchers,
    readonly moves: Moves,
    readonly steps: StepStreams,
    readonly ownMatches: OwnMatches,
    readonly problems: ProblemFilter,
    http: HttpAdapterHost,
  ) {
    this.workload = http.httpAdapter.getInstance<FastifyInstance>().workload;
  }
}

/** What each message does once the caller is known. A refusal is thrown, as in a controller. */
export class MessageHandler {
  /** Moves run side by side, like requests. Changes to the watches take turns. */
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: SessionServices,
    readonly caller: Caller,
    private readonly writer: SocketWriter,
    readonly watches: WatchList,
  ) {}

  answer(message: ClientMessage | Unreadable): Promise<void> {
    if (message.type !== 'watch' && message.type !== 'unwatch') return this.carryOut(message);
    const change = this.lastChange.then(() => this.carryOut(message));
    this.lastChange = change.catch(() => null);
    return change;
  }

  private async carryOut(message: ClientMessage | Unreadable): Promise<void> {
    const { services, caller, writer } = this;
    const { ref } = message;
    await services.limits.countRequest(caller);
    // A ping asks only whether the socket is alive, so it is answered with the database away.
    if (message.type !== 'ping') await services.tokens.confirm(caller);
    switch (message.type) {
      case 'move':
        writer.send({ type: 'done', ref, version: await services.moves.make(caller, message) });
        return;
      case 'watch':
        return this.watch(message);
      case 'unwatch':
        this.watches.unwatch(idIn(message.matchId));
        writer.send({ type: 'done', ref });
        return;
      case 'ping':
        writer.send({ type: 'done', ref });
        return;
      case 'hello':
        throw new Problem(
          'invalid-request',
          'Say hello once. For another token, open another socket.',
        );
      case 'unreadable':
        throw message.problem;
    }
  }

  private watch({ ref, matchId, after, scope, patches }: MessageOf<'watch'>): Promise<void> {
    if (scope === undefined) {
      if (matchId === undefined) throw Problem.invalidField('matchId', 'is required without scope');
      return this.watches.watch({ ref, patches }, idIn(matchId), after);
    }
    if (matchId !== undefined) throw Problem.invalidField('matchId', 'must be left out with scope');
    if (after !== undefined) throw Problem.invalidField('after', 'must be left out with scope');
    return this.watches.watchMine({ ref, patches });
  }
}
