import type { Caller } from '../callers/caller.js';
import { Problem } from '../http/problem.js';
import { idIn } from '../http/validation.pipe.js';
import type { ClientMessage, MessageOf, Unreadable } from './messages.js';
import type { SessionServices } from './session-services.js';
import type { WatchList } from './watch-list.js';
import type { Wire } from './wire.js';

/** What each message does once the caller is known. A refusal is thrown, as in a controller. */
export class Conversation {
  /** Moves run side by side, like requests. Changes to the watches take turns. */
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: SessionServices,
    readonly caller: Caller,
    private readonly wire: Wire,
    readonly watches: WatchList,
  ) {}

  answer(message: ClientMessage | Unreadable): Promise<void> {
    if (message.type !== 'watch' && message.type !== 'unwatch') return this.carryOut(message);
    const change = this.lastChange.then(() => this.carryOut(message));
    this.lastChange = change.catch(() => null);
    return change;
  }

  private async carryOut(message: ClientMessage | Unreadable): Promise<void> {
    const { services, caller, wire } = this;
    const { ref } = message;
    await services.limits.countRequest(caller);
    // A ping asks only whether the socket is alive, so it is answered with the database away.
    if (message.type !== 'ping') await services.tokens.confirm(caller);
    switch (message.type) {
      case 'move':
        wire.send({ type: 'done', ref, version: await services.moves.make(caller, message) });
        return;
      case 'watch':
        return this.watch(message);
      case 'unwatch':
        this.watches.unwatch(idIn(message.matchId));
        wire.send({ type: 'done', ref });
        return;
      case 'ping':
        wire.send({ type: 'done', ref });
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

  private watch({ ref, matchId, after, scope }: MessageOf<'watch'>): Promise<void> {
    if (scope === undefined) {
      if (matchId === undefined) throw Problem.invalidField('matchId', 'is required without scope');
      return this.watches.watch(ref, idIn(matchId), after);
    }
    if (matchId !== undefined) throw Problem.invalidField('matchId', 'must be left out with scope');
    if (after !== undefined) throw Problem.invalidField('after', 'must be left out with scope');
    return this.watches.watchMine(ref);
  }
}
