import pLimit from 'p-limit';
import type { AnyMatch, AnyEvent, Seat } from 'gemfall/client';
import { presenterOf } from '../games/presenters.js';
import { type Beat, beatsOf } from '../match/beats.js';
import type { Presenter, Totals } from '../presenter/presenter.js';

/** Leaves some of a browser's six connections for the step that the reader asks for. */
const CHART_READS_AT_ONCE = 3;

/** A moment of a match, and through whose eyes it is seen. */
export interface Position {
  /** Of a beat. */
  readonly index: number;
  /** Without one, everything is shown or, in a game that has no such view, what a spectator saw. */
  readonly seat?: Seat | undefined;
}

/** Gives the match as it stood after an event, from a server or from the rules. */
export type FrameSource = (at: { version?: number; seat?: Seat }) => Promise<AnyMatch>;

/** A match that is over. Each frame is fetched once, and a request that fails is not remembered. */
export class Recording {
  readonly presenter: Presenter;
  readonly beats: readonly Beat[];
  private readonly requests = new Map<string, Promise<AnyMatch>>();
  private readonly inTurn = pLimit(CHART_READS_AT_ONCE);
  private charting: Promise<Totals[]> | undefined;
  private readonly frames = new Map<string, AnyMatch>();

  constructor(
    private readonly read: FrameSource,
    readonly match: AnyMatch,
    private readonly log: readonly AnyEvent[],
    /** False if the view without a seat is a spectator's, and the match admits no spectator. */
    readonly hasViewWithoutSeat = true,
  ) {
    this.presenter = presenterOf(match.game);
    this.beats = beatsOf(log, this.presenter.pacing);
  }

  /**
   * Who is called "you" at a position. That is the reader, through whoever's eyes they look. But a
   * game's own drawing or board may say "you" to the seat whose view it is, so there it is nobody else.
   */
  youAt({ seat }: Position): Seat | null {
    const { you } = this.match;
    return this.presenter.oneViewAtATime && seat !== you ? null : you;
  }

  /** The match at a position, if it has been fetched. */
  frameAt(position: Position): AnyMatch | undefined {
    return this.frames.get(keyOf(position));
  }

  fetchFrame(position: Position): Promise<AnyMatch> {
    const key = keyOf(position);
    const request = this.requests.get(key) ?? this.request(position);
    this.requests.set(key, request);
    request.catch(() => this.requests.delete(key));
    return request;
  }

  /** The events up to a position, as its seat saw them. */
  logUpTo({ index, seat }: Position): AnyEvent[] {
    const { seenBy } = this.presenter;
    const log = this.log.slice(0, this.beats[index]?.version);
    return seenBy && seat !== undefined ? log.map((event) => seenBy(seat, event)) : log;
  }

  /** Both seats' totals at each beat. */
  totals(): Promise<Totals[]> {
    this.charting ??= Promise.all(
      this.beats.map((_, index) => this.inTurn(() => this.totalsAt(index))),
    ).catch((error: unknown) => {
      this.inTurn.clearQueue();
      this.charting = undefined;
      throw error;
    });
    return this.charting;
  }

  private async totalsAt(index: number): Promise<Totals> {
    const then = (): Promise<AnyMatch> => this.fetchFrame({ index });
    return (await this.presenter.totals?.(this.logUpTo({ index }), then)) ?? [0, 0];
  }

  private async request(position: Position): Promise<AnyMatch> {
    const you = this.youAt(position);
    const version = this.beats[position.index]?.version;
    const frame = Object.assign({}, await this.read({ version, seat: position.seat }), { you });
    this.frames.set(keyOf(position), frame);
    return frame;
  }
}

const keyOf = ({ index, seat }: Position): string => `${index}/${seat ?? ''}`;
