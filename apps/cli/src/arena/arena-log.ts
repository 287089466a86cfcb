import { createHash, randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import {
  type Action,
  check,
  create,
  decide,
  type EventView,
  exportOf,
  type Game,
  isLifeCycleEvent,
  isOver,
  isPerson,
  isRefusal,
  levelOf,
  type LoggedEvent,
  type Match,
  MOST_LABEL_LENGTH,
  MOST_TURN_SECONDS,
  type Occupant,
  type Refusal,
  runsOutAt,
  type Seat,
  seatViewer,
  viewEvent,
} from '#match';
import { seatCalled } from '#narration';
import type { Forfeit, MatchPlan, SavedMatch } from './match-plan.js';
import { type Failed, illegal } from './turn.js';

/** The log of one of the arena's matches. */
export class ArenaLog {
  match: Match;
  private readonly events: LoggedEvent[];
  private readonly actions: (readonly [Action, number])[] = [];

  constructor(
    private readonly game: Game,
    private readonly plan: MatchPlan,
    label = labelFor(game, plan, []),
    createdAt = Date.now(),
  ) {
    const { names, options, seed, loadouts } = plan;
    // A bot sits as a player, because only a player can resign or run out of time.
    const seats = names.map((name): Occupant =>
      levelOf(game, name)
        ? { type: 'computer', level: name }
        : { type: 'player', id: randomUUID() },
    );
    const turnSeconds = Math.min(plan.moveSeconds, MOST_TURN_SECONDS);
    const terms = { seats, options, seed, label, turnSeconds, seedChosen: true, invitation: false };
    const step = create(
      game,
      { ...terms, loadouts, id: randomUUID(), visibility: 'private' },
      createdAt,
    );
    this.match = step.match;
    this.events = [...step.events];
  }

  act(action: Action, time: number): Refusal | null {
    const step = decide(this.game, this.match, action, time);
    if (isRefusal(step)) return step;
    this.match = step.match;
    this.events.push(...step.events);
    this.actions.push([action, time]);
    return null;
  }

  /** The events after a version, as a server would show them to a seat while the match runs. */
  eventsFor(seat: Seat, after: number): EventView[] {
    return this.events.slice(after).map((event) => viewEvent(this.game, event, seatViewer(seat)));
  }

  /** Times out every bot that is to move. */
  runOut(): void {
    this.insist({ type: 'run-out' }, Math.max(Date.now(), runsOutAt(this.match) ?? 0));
  }

  /** Resigns whatever is left of these seats' sides, for as long as the match goes on. */
  resign(seats: readonly Seat[]): void {
    const { sides } = this.plan;
    const partners = [...sides.keys()].filter((seat) =>
      seats.some((one) => sides[one] === sides[seat]),
    );
    for (const seat of [...seats, ...partners])
      if (!isOver(this.match) && isPerson(this.match, seat)) this.insist({ type: 'resign', seat });
  }

  /** The match with these seats resigning just before its last move, so that a late fault still costs it. */
  resignedInTime(seats: readonly Seat[]): ArenaLog {
    const log = this.retold(labelFor(this.game, this.plan, []), this.actions.slice(0, -1));
    log.resign(seats);
    const [last] = this.actions.at(-1) ?? [];
    if (last && !isOver(log.match)) log.insist(last);
    return log;
  }

  fingerprint(): string {
    const play = this.events.filter((event) => !isLifeCycleEvent(event)).map(({ data }) => data);
    const ending = this.events.at(-1)?.data;
    return createHash('sha256')
      .update(JSON.stringify([play, ending]))
      .digest('base64');
  }

  saved(forfeits: readonly Forfeit[], stderr: readonly string[]): SavedMatch {
    const notes = stderr.some((text) => text !== '') ? { stderr } : undefined;
    // Every replay shows the label. The chain starts with it, so a new label means a new log.
    const told =
      forfeits.length > 0
        ? this.retold(labelFor(this.game, this.plan, forfeits), this.actions)
        : this;
    const file = exportOf(told.match, told.events);
    if (forfeits.length === 0 && !notes) return file;
    return { ...file, arena: { names: this.plan.names, forfeits, ...notes } };
  }

  private insist(action: Action, time = Date.now()): void {
    const refusal = this.act(action, time);
    if (refusal) throw new Error(`The arena could not record a forfeit. ${refusal.reason}`);
  }

  private retold(label: string, actions: ArenaLog['actions']): ArenaLog {
    const told = new ArenaLog(this.game, this.plan, label, Date.parse(this.match.createdAt));
    for (const [action, time] of actions) told.act(action, time);
    return told;
  }
}

function labelFor(game: Game, { names }: MatchPlan, forfeits: readonly Forfeit[]): string {
  const room = Math.floor((forfeits.length === 0 ? 180 : 80) / names.length);
  const label = [
    names.map((name) => Array.from(name).slice(-room).join('')).join(' against '),
    ...forfeits.map(({ seat, reason }) => `${seatCalled(game, seat)} forfeits: it ${reason}`),
  ].join('; ');
  const letters = Array.from(label.toWellFormed());
  if (letters.length > MOST_LABEL_LENGTH) letters.splice(MOST_LABEL_LENGTH - 1, Infinity, '…');
  return letters.join('');
}

/** Makes a move, or says why it is illegal. */
export function makeMove(game: Game, log: ArenaLog, seat: Seat, json: unknown): Match | Failed {
  if (json === undefined) return illegal('returned undefined, which is no move');
  const checked = check(game.schemas.move, json);
  if ('faults' in checked) {
    const shown = inspect(json, { breakLength: Infinity }).slice(0, 100);
    const faults = checked.faults.map(({ path, detail }) => `${path.join('.') || 'it'} ${detail}`);
    return illegal(`returned ${shown}, which is no move: ${faults.join('; ').slice(0, 200)}`);
  }
  if (!isJson(checked.value)) return illegal('returned a move that is not plain JSON');
  const refusal = log.act({ type: 'move', seat, move: checked.value }, Date.now());
  if (!refusal) return log.match;
  const shown = JSON.stringify(checked.value).slice(0, 100);
  return illegal(`made an illegal move: ${refusal.code}, for ${shown}. ${whyRefused(refusal)}`);
}

/** The game's own words, or its schema's. */
export function whyRefused({ reason, faults }: Refusal): string {
  const each = faults?.map(({ path, detail }) => `${path.join('.') || 'it'}: ${detail}`);
  return (each?.join('; ') ?? reason).slice(0, 300);
}

/** A move of one's own game may have any fields, and a bot may put a BigInt or a cycle there. */
export function isJson(move: object): boolean {
  try {
    JSON.stringify(move);
    return true;
  } catch {
    return false;
  }
}
