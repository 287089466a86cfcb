import { isOver } from '#match';
import { refusalFor } from '../http/caller.guard.js';
import type { Caller } from '../http/caller.js';
import { Problem } from '../http/problem.js';
import type { Watch, Watchers } from '../http/watchers.js';
import { seatOfCaller } from '../matches/access.js';
import type { Ref } from './messages.js';
import type { Following, OwnMatches, Unfinished } from './own-matches.js';
import type { SocketWriter } from './socket-writer.js';
import type { Start, StepStreams } from './step-streams.js';

const MOST_WATCHES = 1000;
/** Far more than can end between the two times that `OwnMatches` tells of a match. */
const MOST_REMEMBERED = 2000;

interface Services {
  readonly watchers: Watchers;
  readonly steps: StepStreams;
  readonly ownMatches: OwnMatches;
}

/** Of the message that asked for a watch. Its failure carries the `ref`. */
interface Request {
  readonly ref: Ref;
  readonly patches?: boolean | undefined;
}

/** The matches that one socket follows, each of them once. */
export class WatchList {
  private readonly watches = new Map<string, Watch>();
  /** The latest that `mine` took up, or that have ended, which news of a seat must not start again. */
  private readonly known = new Set<string>();
  /** The latest `mine`. */
  private mine: Request = { ref: undefined };
  private following: Following | undefined;

  constructor(
    private readonly services: Services,
    private readonly caller: Caller,
    private readonly writer: SocketWriter,
    /** Hears of a watch that fails after it has been answered. */
    private readonly onFailure: (error: unknown, ref: Ref, matchId: string) => void,
  ) {}

  /** Answers, and then sends steps. With `after`, it takes the place of any watch of that match. */
  async watch(request: Request, matchId: string, after: number | undefined): Promise<void> {
    const current = this.watches.get(matchId);
    if (!current && this.watches.size >= MOST_WATCHES) {
      throw new Problem(
        'rate-limited',
        `This socket watches ${MOST_WATCHES} matches. Unwatch one first.`,
      );
    }
    const answer = (): void => this.writer.send({ type: 'done', ref: request.ref });
    if (!current || after !== undefined)
      return this.start(request, matchId, { after: after ?? 0 }, answer);
    current.patches = request.patches ?? false;
    answer();
  }

  /** Each unfinished match starts with its last step, and each later one with its first. */
  async watchMine(request: Request): Promise<void> {
    const { caller, services } = this;
    if (caller.type !== 'player') throw Problem.from(refusalFor(caller));
    this.mine = request;
    // As they stand now, because a watch that ends before its turn below must not start again.
    const [watched, known] = [new Set(this.watches.keys()), new Set(this.known)];
    const isFirst = !this.following;
    const unfinished = await (isFirst
      ? this.startListening(caller.id)
      : services.ownMatches.unfinished(caller.id));
    this.writer.send({ type: 'done', ref: request.ref });
    // One at a time, so that a thousand matches do not take every database connection.
    for (const { id, beforeLastStep } of unfinished.filter(({ id }) => !watched.has(id))) {
      if (isFirst || known.has(id)) await this.adopt(id, { after: beforeLastStep });
      else await this.adoptIfNew(id);
    }
  }

  unwatch(matchId: string): void {
    const watch = this.watches.get(matchId);
    if (watch) this.release(matchId, watch);
  }

  clear(): void {
    this.following?.stop();
    for (const matchId of this.watches.keys()) this.unwatch(matchId);
  }

  private async startListening(playerId: string): Promise<Unfinished[]> {
    const { unfinished, following } = await this.services.ownMatches.follow(
      playerId,
      (id, fresh) => void this.adoptIfNew(id, fresh),
    );
    this.following = following;
    if (!this.writer.isOpen) following.stop();
    return unfinished;
  }

  private async adoptIfNew(matchId: string, fresh?: number): Promise<void> {
    if (!this.known.has(matchId)) await this.adopt(matchId, { after: 0, fresh });
  }

  private async adopt(matchId: string, from: Start): Promise<void> {
    if (this.watches.has(matchId)) return;
    this.remember(matchId);
    await this.start(this.mine, matchId, from).catch((error: unknown) => {
      this.known.delete(matchId);
      this.onFailure(error, this.mine.ref, matchId);
    });
  }

  private async start(
    { ref, patches = false }: Request,
    id: string,
    from: Start,
    answer?: () => void,
  ): Promise<void> {
    if (!this.writer.isOpen) return;
    const watch = this.services.watchers.carry(this.caller);
    watch.patches = patches;
    // A new match is claimed at once. An earlier watch stays until this one is sure to start.
    if (!this.watches.has(id)) this.watches.set(id, watch);
    try {
      const first = await this.services.steps.begin(watch, id, from);
      if (answer) {
        this.replace(id, watch);
        answer();
      }
      if (this.watches.get(id) !== watch) this.release(id, watch);
      else {
        const isOwn = isOver(first) || seatOfCaller(first, this.caller) !== null;
        const sending = this.services.steps.send(this.writer, watch, first, from.after);
        void this.seeOut(sending, watch, { ref, id, isOwn });
      }
    } catch (error) {
      this.release(id, watch);
      throw error;
    }
  }

  private replace(matchId: string, watch: Watch): void {
    if (this.watches.get(matchId) !== watch) this.unwatch(matchId);
    if (this.writer.isOpen) this.watches.set(matchId, watch);
  }

  /** It waits for as long as the match lasts, so it is given no position to keep alive. */
  private async seeOut(
    sending: Promise<boolean>,
    watch: Watch,
    { ref, id, isOwn }: { ref: Ref; id: string; isOwn: boolean },
  ): Promise<void> {
    try {
      if (await sending) isOwn = true;
      else if (this.watches.get(id) === watch) await this.services.steps.explainEnd(watch, id);
    } catch (error) {
      // Only a player who has given their seat back can lose sight of a match of their own.
      if (error instanceof Problem && error.code === 'not-found') {
        isOwn = false;
        this.known.delete(id);
        this.following?.forget(id);
      }
      this.onFailure(error, ref, id);
    } finally {
      this.release(id, watch);
      if (isOwn) this.remember(id);
    }
  }

  private release(matchId: string, watch: Watch): void {
    this.services.watchers.release(watch);
    if (this.watches.get(matchId) === watch) this.watches.delete(matchId);
  }

  private remember(matchId: string): void {
    const [oldest] = this.known.add(matchId);
    if (oldest && this.known.size > MOST_REMEMBERED) this.known.delete(oldest);
  }
}
