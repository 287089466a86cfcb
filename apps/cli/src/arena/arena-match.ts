import type { Briefing } from '#games';
import {
  computerIn,
  type Game,
  hasLeft,
  isOver,
  type Match,
  outcomesOf,
  rankingOf,
  type Result,
  type Seat,
  seatsToMove,
  type Situation,
  turnOf,
} from '#match';
import { ArenaLog, makeMove } from './arena-log.js';
import { History, rulesIn } from './briefing.js';
import { levelIn } from './contestant.js';
import type { ArenaResult, Forfeit, MatchPlan } from './match-plan.js';
import { type Contestant, type Failure, hasFailed, takeTurn } from './turn.js';

/** A contestant in its seat, with what has passed between them in this match. */
interface Holder {
  readonly seat: Seat;
  readonly contestant: Contestant;
  readonly history: History;
  readonly times: number[];
  handed?: Situation;
}

/** Plays one match through the same `create` and `decide` as a server does. */
export class ArenaMatch {
  private log: ArenaLog;
  private readonly holders: readonly Holder[];
  private readonly forfeits: Forfeit[] = [];
  private readonly rules: ReturnType<typeof rulesIn>;

  /** `contestants` is by seat. */
  constructor(
    private readonly game: Game,
    private readonly plan: MatchPlan,
    contestants: readonly Contestant[],
  ) {
    this.log = new ArenaLog(game, plan);
    this.rules = rulesIn(game.catalogue);
    this.holders = contestants.map((contestant, seat) => ({
      seat,
      contestant,
      history: new History(seat, game),
      times: [],
    }));
  }

  async play(): Promise<ArenaResult> {
    while (!isOver(this.log.match)) await this.playOn();
    const stderr = await this.finish();
    const { log, forfeits } = this;
    const [ranking, result] = [rankingOf(log.match), resultOf(log.match)];
    const outcomes = ranking ? outcomesOf(ranking) : [];
    return {
      seats: this.holders.map(({ seat, times }) => ({
        seat,
        rank: result?.ranks[seat] ?? 1,
        won: outcomes[seat] === 'win',
        score: result?.scores?.[seat],
        moves: times.length,
        thinkingMs: times.reduce((sum, ms) => sum + ms, 0),
      })),
      forfeits: forfeits.map(({ seat, reason }) => ({ seat, reason })),
      fingerprint: log.fingerprint(),
      file: this.plan.keepLog ? log.saved(forfeits, stderr) : null,
    };
  }

  /** Plays until the match is over, or a forfeit has been logged. */
  private async playOn(): Promise<void> {
    const { log } = this;
    const late: Seat[] = [];
    // Seats that move at once share a clock, so the others have their chance before that runs out.
    const next = (): Holder | undefined => {
      const seat = seatsToMove(log.match).find((one) => !late.includes(one));
      return seat === undefined ? undefined : this.holders[seat];
    };
    const areAwaited = (): boolean => late.every((seat) => seatsToMove(log.match).includes(seat));
    for (let holder = next(); holder && areAwaited(); holder = next()) {
      const failure = await this.move(holder);
      if (!failure) continue;
      this.blame(holder, failure);
      if (failure.kind !== 'slow' && late.length === 0) {
        log.resign([holder.seat]);
        return;
      }
      late.push(holder.seat);
    }
    if (late.length === 0) return;
    // Another seat's move may have ended the turn, or the match, without them.
    if (isOver(log.match)) this.log = log.resignedInTime(late);
    else if (areAwaited()) log.runOut();
    this.log.resign(late);
  }

  private async move(holder: Holder): Promise<Failure | null> {
    const { game, plan, log } = this;
    const { seat } = holder;
    const owed = turnOf(game, log.match, seat, computerIn(log.match, seat) ?? 'bot');
    if (!owed) throw new RangeError(`Seat ${seat} is to move, but has no turn.`);
    // As on a server, the computer plays on for a seat that has left.
    const isStandIn = hasLeft(log.match, seat);
    const contestant = isStandIn ? levelIn(game) : holder.contestant;
    const briefing = contestant.isBot ? this.brief(holder, owed.situation) : undefined;
    const turn = { ...owed, game, seed: plan.seed, seconds: plan.moveSeconds, briefing };
    holder.handed = owed.situation;
    const { outcome, ms } = await takeTurn(contestant, turn, plan.retries, (move) =>
      makeMove(game, log, seat, move),
    );
    if (ms !== undefined && !isStandIn) holder.times.push(ms);
    if (!hasFailed(outcome)) return null;
    if (!contestant.isBot) throw new Error(`${owed.level} ${outcome.failure.reason}`);
    return outcome.failure;
  }

  private brief({ seat, history }: Holder, { view }: Situation): Briefing {
    return {
      ...this.rules,
      drawing: this.game.draw?.(view) ?? null,
      history: history.extend(this.log.eventsFor(seat, history.version)),
    };
  }

  /** Tells the bots the result, and holds against them what shows only then. Gives their notes. */
  private async finish(): Promise<string[]> {
    const result = resultOf(this.log.match);
    const reports = await Promise.all(
      this.holders.map(async ({ contestant }) => {
        const { stderr = '', failure } = (await contestant.finish?.(result)) ?? {};
        const parting = this.plan.isLast ? await contestant.dismiss?.() : undefined;
        return { stderr: stderr + (parting?.stderr ?? ''), failure };
      }),
    );
    const faulty: Seat[] = [];
    for (const holder of this.holders) {
      const { failure } = reports[holder.seat] ?? {};
      if (!failure || result?.reason !== 'played' || hasLeft(this.log.match, holder.seat)) continue;
      this.blame(holder, failure);
      faulty.push(holder.seat);
    }
    if (faulty.length > 0) this.log = this.log.resignedInTime(faulty);
    return reports.map(({ stderr }) => stderr);
  }

  private blame({ seat, handed }: Holder, failure: Failure): void {
    const { view = null, legalMoves = [] } = handed ?? {};
    this.forfeits.push({ seat, ...failure, view, legalMoves });
  }
}

function resultOf({ progress }: Match): Result | null {
  return progress.status === 'finished' ? progress.result : null;
}
