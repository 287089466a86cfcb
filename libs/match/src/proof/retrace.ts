import { create } from '../create.js';
import { decide, type Step } from '../decide.js';
import { isLifeCycleEvent } from '../events.js';
import type { Game } from '../game.js';
import { isOver } from '../match.js';
import { isRefusal } from '#refusal';
import type { Rulebook } from '../rulebook.js';
import { Departure, type DepartureKind, difference } from './departure.js';
import type { MatchExport } from './export.js';
import { actionIn, planIn, recordedAt, setupIn } from './recorded.js';
import { Trail } from './trail.js';

/** The steps of a log that hold, and the first version that does not. */
export interface Retracing {
  readonly steps: readonly Step[];
  readonly fault: {
    readonly version: number;
    readonly kind: DepartureKind;
    readonly reason: string;
  } | null;
}

/**
 * Plays a match again from its seed, with the `create` and `decide` that the server uses. Only the
 * commands and their times are taken from the log. Every event, hash included, is made afresh and
 * has to equal the recorded one.
 */
export function retrace(rulebook: Rulebook, file: MatchExport<unknown>): Retracing {
  const trail = new Trail();
  const { steps } = trail;
  let version = 1;

  const confirm = (game: Game, step: Step): Step => {
    for (const expected of step.events) {
      const { hash } = recordedAt(file, version);
      const found = difference({ ...expected, hash }, file.events[version - 1]);
      if (found !== null) {
        const deals = step.events.some(({ type }) => type === 'MatchStarted');
        const inDeal = deals && !isLifeCycleEvent(expected) && found.startsWith('data.');
        const reason = `The rules give ${expected.type} here, whose ${found}.`;
        throw new Departure(reason, inDeal ? 'wrong-deal' : 'log');
      }
      if (hash !== expected.hash) {
        throw new Departure(
          `Its hash should be ${expected.hash}: the event or its hash has been changed.`,
        );
      }
      version++;
    }
    trail.add(game, step);
    return step;
  };

  try {
    const first = recordedAt(file, version);
    const setup = setupIn(file, first);
    const game = rulebook.of(setup);
    const plan = planIn(file, setup, game);
    let { match } = confirm(game, create(game, plan, Date.parse(first.at), setup));
    while (!isOver(match)) {
      const event = recordedAt(file, version);
      const step = decide(game, match, actionIn(event, game, setup), Date.parse(event.at));
      if (isRefusal(step))
        throw new Departure(`The rules refuse this ${event.type}: ${step.code}.`);
      ({ match } = confirm(game, step));
    }
    if (version <= file.events.length)
      throw new Departure('The match is over, so nothing should follow.');
    return { steps, fault: null };
  } catch (error) {
    if (!(error instanceof Departure)) throw error;
    return { steps, fault: { version, kind: error.kind, reason: error.message } };
  }
}
