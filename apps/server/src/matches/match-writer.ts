import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { type IdempotencyKey, type KeyUse, MatchLog } from '#event-store';
import { rulesOf } from '#games';
import { type Action, decide, type Game, type Match, Refusal, type Step } from '#match';
import { Problem } from '../http/problem.js';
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
  ) {}

  /** Stores a match's first step, unless a copy of the request has stored one of its own. */
  async begin(step: Step, key: IdempotencyKey | undefined): Promise<Match> {
    if (await this.commit(step, key)) return step.match;
    const { keyUse } = await this.log.load(step.match.id, key);
    if (!keyUse) throw contended();
    return this.repeat(keyUse, key);
  }

  /** Carries out an intent. If it loses a race, it is decided again on the new state. */
  async act(id: string, key: IdempotencyKey | undefined, intent: Intent): Promise<Match> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { match, keyUse } = await this.log.load(id, key);
      if (keyUse) return this.repeat(keyUse, key);
      if (!match) throw noSuchMatch();

      const game = rulesOf(match.setup);
      const action = intent(match, game);
      if (action === null) return match;
      const step = action instanceof Refusal ? action : decide(game, match, action, Date.now());
      if (step instanceof Refusal) throw Problem.from(step);
      if (await this.commit(step, key)) return step.match;
    }
    throw contended();
  }

  private async commit(step: Step, key: IdempotencyKey | undefined): Promise<boolean> {
    const appended = await this.log.append(step, key);
    if (!appended) return false;
    const { endpointIds } = appended;
    if (endpointIds.length > 0) this.events.publish(new DeliveriesQueued(endpointIds));
    this.events.publish(new StepCommitted(step));
    if (step.events.at(-1)?.type === 'TurnChanged')
      this.events.publish(new TurnChanged(step.match));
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
