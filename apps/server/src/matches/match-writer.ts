import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { type IdempotencyKey, type KeyUse, MatchLog } from '#event-store';
import { rulesOf } from '#games';
import { type Action, decide, type Game, type Match, Refusal, type Step } from '#match';
import { Problem } from '../http/problem.js';
import { Metrics } from '../platform/metrics.js';
import { noSuchMatch } from './access.js';
import { DeliveriesQueued, StepCommitted, TurnChanged } from './match-events.js';

/** Each lost race means that another command got through, so this many in a row do not happen. */
const MOST_TRIES = 10;

/** Says what to do to a match as it now stands. Null means that there is nothing left to do. */
type Intent = (match: Match, game: Game) => Action | Refusal | null;

/** The write path that every command shares: load, decide, append, publish. */
@Injectable()
export class MatchWriter {
  constructor(
    private readonly log: MatchLog,
    private readonly events: EventBus,
    private readonly metrics: Metrics,
  ) {}

  /** Stores a match's first step, unless a copy of the request has stored one of its own. */
  async begin(step: Step, key: IdempotencyKey | undefined): Promise<Match> {
    if (await this.commit(step, key, 'create', performance.now())) return step.match;
    return this.repeatOr(contended(), step.match.id, key);
  }

  /** Refuses a request, unless it is a copy of one that has already taken effect. */
  async repeatOr(problem: Problem, id: string, key: IdempotencyKey | undefined): Promise<Match> {
    const { keyUse } = await this.log.load(id, key);
    if (!keyUse) throw problem;
    return this.repeat(keyUse, key);
  }

  /** Carries out an intent. If it loses a race, it is decided again on the new state. */
  async act(id: string, key: IdempotencyKey | undefined, intent: Intent): Promise<Match> {
    const start = performance.now();
    // A write from a remembered state is safe, since the append checks its version. Any other
    // outcome might be due to that state's being stale, so the database has the last word.
    const hopeful = attempt(() => plan(this.log.recall(id), intent));
    if (hopeful && (await this.commit(hopeful.step, key, hopeful.command, start)))
      return hopeful.step.match;

    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { match, keyUse } = await this.log.load(id, key);
      if (keyUse) return this.repeat(keyUse, key);
      if (!match) throw noSuchMatch();
      const planned = plan(match, intent);
      if (!planned) return match;
      if (await this.commit(planned.step, key, planned.command, start)) return planned.step.match;
    }
    throw contended();
  }

  private async commit(
    step: Step,
    key: IdempotencyKey | undefined,
    command: string,
    start: number,
  ): Promise<boolean> {
    const { match } = step;
    const appended = await this.log.append({ step, key });
    if (!appended) {
      this.metrics.conflicts.inc();
      return false;
    }
    this.metrics.commandSeconds.observe({ command }, (performance.now() - start) / 1000);

    const { endpointIds } = appended;
    if (endpointIds.length > 0) this.events.publish(new DeliveriesQueued(endpointIds));
    this.events.publish(new StepCommitted(step));
    if (step.events.at(-1)?.type === 'TurnChanged') this.events.publish(new TurnChanged(match));
    return true;
  }

  /** A copy of a request changes nothing, and gets the match as it stands. */
  private async repeat(use: KeyUse, key: IdempotencyKey | undefined): Promise<Match> {
    if (use.fingerprint !== key?.fingerprint) {
      throw new Problem(
        'idempotency-key-reused',
        'You have used this Idempotency-Key for a different request. Send a new key.',
      );
    }
    const match = await this.log.find(use.matchId);
    if (!match) throw noSuchMatch();
    return match;
  }
}

const contended = (): Problem =>
  new Problem('unavailable', 'The match kept changing under this request. Send it again.');

/** The step that an intent comes to, or null if there is nothing to do. A refusal is thrown. */
function plan(match: Match | undefined, intent: Intent): { step: Step; command: string } | null {
  if (!match) return null;
  const game = rulesOf(match.setup);
  const action = intent(match, game);
  if (action === null) return null;
  if (action instanceof Refusal) throw Problem.from(action);
  const step = decide(game, match, action, Date.now());
  if (step instanceof Refusal) throw Problem.from(step);
  return { step, command: action.type };
}

function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
