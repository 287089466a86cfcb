import { UnknownRulesError } from '#match';
import type { Caller } from '../http/caller.js';
import { overloaded } from '../http/overload.js';
import { Problem } from '../http/problem.js';
import { unknownToken } from '../http/tokens.js';
import { MessageHandler, type SessionServices } from './message-handler.js';
import {
  type ClientMessage,
  type Closing,
  closingFor,
  type MessageOf,
  NO_HELLO,
  type Ref,
  type Unreadable,
} from './messages.js';
import type { SocketWriter } from './socket-writer.js';
import { WatchList } from './watch-list.js';

const HELLO_MS = 10_000;
const MOST_IN_FLIGHT = 256;
/** A client that is told to wait this many times in a row is not listening. */
const MOST_IGNORED_LIMITS = 1000;

/** One socket's life: its hello, its messages in flight, and its end. */
export class Session {
  /** Messages that are sent right behind the hello wait for it. */
  private greeting: Promise<MessageHandler> | undefined;
  private handler: MessageHandler | undefined;
  private helloTimer: NodeJS.Timeout | undefined = setTimeout(() => this.end(NO_HELLO), HELLO_MS);
  private inFlight = 0;
  /** Pausing the socket does not hold back the rest of a read, which may be a thousand messages. */
  private readonly queued: (() => void)[] = [];
  private ignoredLimits = 0;
  private ending: Closing | undefined;

  constructor(
    private readonly services: SessionServices,
    readonly writer: SocketWriter,
    private readonly opener: { readonly address: string; readonly requestId: string },
  ) {}

  /** Never rejects. */
  async receive(message: ClientMessage | Unreadable): Promise<void> {
    const { workload } = this.services;
    if (++this.inFlight >= MOST_IN_FLIGHT) this.writer.pause();
    if (this.inFlight > MOST_IN_FLIGHT) await new Promise<void>((go) => this.queued.push(go));
    try {
      if (this.ending) throw new Problem('unavailable', 'This socket is closing. Open another.');
      if (workload.isFull && message.type !== 'ping') throw overloaded();
      if (message.type === 'move') workload.unanswered.add(message);
      if (this.greeting) await (this.handler ?? (await this.greeting)).answer(message);
      else if (message.type === 'hello') await (this.greeting = this.greet(message));
      else await this.refuseStranger(message);
      this.ignoredLimits = 0;
    } catch (error) {
      const problem = this.explain(error);
      this.writer.refuse(message.ref, problem);
      const helloFailed = !this.handler && (this.greeting ?? message.type === 'hello');
      const floods = problem.code === 'rate-limited' && ++this.ignoredLimits > MOST_IGNORED_LIMITS;
      if (helloFailed || floods || this.revokes(problem)) this.end(closingFor(problem));
    }
    workload.unanswered.delete(message);
    this.queued.shift()?.();
    if (--this.inFlight < MOST_IN_FLIGHT) this.writer.resume();
    if (this.inFlight === 0 && this.ending) this.writer.close(this.ending);
  }

  /** Takes on nothing more, and closes as soon as what is in flight has been answered. */
  end(closing: Closing): void {
    this.ending ??= closing;
    this.release();
    if (this.inFlight === 0) this.writer.close(this.ending);
  }

  release(): void {
    clearTimeout(this.helloTimer);
    this.handler?.watches.clear();
  }

  private async greet({ ref, token }: MessageOf<'hello'>): Promise<MessageHandler> {
    const { services, writer } = this;
    clearTimeout(this.helloTimer);
    this.helloTimer = undefined;
    const caller = await this.identify(token);
    // It follows nothing, and stands for the caller's right to be served, so any change is its end.
    const standing = services.watchers.open(caller, writer.connection);
    standing.onChange(() => void this.dismiss(caller));
    const watches = new WatchList(services, caller, writer, (error, watchRef, matchId) =>
      this.watchFailed(error, watchRef, matchId),
    );
    writer.send({ type: 'welcome', ref, playerId: caller.type === 'player' ? caller.id : null });
    return (this.handler = new MessageHandler(services, caller, writer, watches));
  }

  /** Opening the socket has been counted against its address, so a wrong token has its cost. */
  private async identify(token: string | undefined): Promise<Caller> {
    const { tokens, limits } = this.services;
    if (token === undefined) return { type: 'anonymous', id: this.opener.address };
    const caller = await tokens.holderOf(token);
    await limits.countRequest(caller);
    return caller;
  }

  private async refuseStranger(message: ClientMessage | Unreadable): Promise<never> {
    await this.services.limits.countRequest({ id: this.opener.address });
    if (message.type === 'unreadable') throw message.problem;
    throw new Problem(
      'invalid-request',
      'Send {"type":"hello"} first, with your token if you have one.',
    );
  }

  /** A poll has found that the token no longer works. */
  private async dismiss(caller: Caller): Promise<void> {
    if (this.ending || !this.writer.isOpen) return;
    const problem = await this.services.tokens
      .confirm(caller)
      .then(unknownToken, (error: unknown) => this.explain(error));
    this.end(closingFor(problem));
  }

  /** What would fail every watch ends the socket, so that the client has one way to recover. */
  private watchFailed(error: unknown, ref: Ref, matchId: string): void {
    if (this.ending) return;
    const problem = this.explain(error);
    const isPassing = problem.code === 'unavailable' && !(error instanceof UnknownRulesError);
    if (isPassing || this.revokes(problem)) this.end(closingFor(problem));
    else this.writer.refuse(ref, problem, matchId);
  }

  /** A caller with no token is refused a move with the same code, and may stay to watch. */
  private revokes({ code }: Problem): boolean {
    const isPlayer = this.handler?.caller.type === 'player';
    return isPlayer && (code === 'unauthenticated' || code === 'suspended');
  }

  private explain(error: unknown): Problem {
    if (error instanceof Problem) return error;
    return this.services.problems.explain(error, this.opener.requestId);
  }
}
