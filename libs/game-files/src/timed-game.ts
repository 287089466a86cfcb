import { LRUCache } from 'lru-cache';
import { type Chance, type Game, GameTimeout, type Level, sha256Hex } from '#match';
import {
  adapt,
  BrokenRule,
  type GameDefinition,
  METHODS,
  MOST_CALL_MS,
  moveKey,
  type Origin,
  plainCopyOf,
  SCHEMAS,
} from '#own-game';
import { TIMED_OUT, withinTime } from './time-limit.js';

/** A search ends itself far sooner, but its thread gives way to all others. */
const MOST_SEARCH_MS = 3000;
/** Off a server nobody else is waiting, and a stored move may be slower than a new one can be. */
const MOST_OFFLINE_MS = 10_000;
/** Not for ever, since a busy machine can make a sound call late. */
const REFUSED_ELSEWHERE_MS = 60_000;

/** Adapts a definition to a game in which a call that does not return is a `GameFault`. */
export function timedGame(definition: GameDefinition, origin: Origin): Game {
  const timer = new CallTimer(definition.id, origin.isServed ? MOST_CALL_MS : MOST_OFFLINE_MS);
  const game = adapt(timer.watch(definition), origin);
  const levels = Object.entries(game.levels).map(([name, level]): [string, Level] => [
    name,
    level.searches ? timer.searching(level) : level,
  ]);
  return {
    ...game,
    levels: Object.fromEntries(levels),
    isFair: timer.limiting('isFair', game.isFair.bind(game)),
    teams: game.teams && timer.limiting('teams', game.teams.bind(game)),
    describeMove: game.describeMove && timer.limiting('describeMove', game.describeMove.bind(game)),
    legalMoves: (state, seat, chance) =>
      timer.ask(['legalMoves', state, seat], (luck) => game.legalMoves(state, seat, luck), chance),
    view: timer.limiting('view', game.view.bind(game)),
    draw: game.draw && timer.limiting('draw', game.draw.bind(game)),
    redact: timer.limiting('redact', game.redact.bind(game)),
    setUp: (options, chance, table) =>
      timer.ask(['setUp', options, table], (luck) => game.setUp(options, luck, table), chance),
    start: (state, chance, options) =>
      timer.ask(['start', state], (luck) => game.start(state, luck, options), chance),
    decide: (state, seat, move, chance) =>
      timer.ask(
        ['decide', state, seat, move],
        (luck) => game.decide(state, seat, move, luck),
        chance,
      ),
    evolve: (state, event, chance) =>
      timer.ask(['evolve', state, event.data], (luck) => game.evolve(state, event, luck), chance),
  } satisfies typeof game;
}

/** Stops a game's calls when their time is up, and does not make such a call again. */
class CallTimer {
  private running = 'its code';
  private readonly timedOut = new LRUCache<string, string>({ max: 10_000 });

  constructor(
    private readonly gameId: string,
    private readonly limitMs: number,
  ) {}

  /** The same game, but this timer knows which member is running, and times the options' schema. */
  watch(definition: GameDefinition): GameDefinition {
    const game = plainCopyOf(definition);
    const methods = METHODS.flatMap((member): [string, unknown][] => {
      const method = Reflect.get(game, member) as ((...args: unknown[]) => unknown) | undefined;
      return method ? [[member, this.naming(member, method)]] : [];
    });
    const schemas = SCHEMAS.flatMap((member): [string, unknown][] => {
      const schema = game[member]?.['~standard'];
      if (!schema) return [];
      const validate = this.naming(member, (input: unknown) => schema.validate(input));
      // A move's schema runs within the time of its move.
      const timed = member === 'options' ? this.limiting(member, validate) : validate;
      return [[member, { '~standard': { ...schema, validate: timed } }]];
    });
    return { ...game, ...Object.fromEntries([...methods, ...schemas]) };
  }

  limiting<Args extends unknown[], T>(
    name: string,
    call: (...args: Args) => T,
  ): (...args: Args) => T {
    return (...args) => this.ask([name, ...args], () => call(...args));
  }

  searching(level: Level): Level {
    return {
      ...level,
      choose: (...args) => {
        const move = withinTime(MOST_SEARCH_MS, () => level.choose(...args));
        if (move === TIMED_OUT) throw this.fault(this.running, MOST_SEARCH_MS);
        return move;
      },
    };
  }

  /** A call that drew no chance would go the same way in any match, so for a while all are refused it. */
  ask<T>(question: unknown[], call: (chance: Chance) => T, chance = NO_CHANCE): T {
    const keys = (): [anyMatch: string, thisMatch: string] => {
      const key = sha256Hex(moveKey(question));
      return [key, `${key}/${chance('time-limit').word()}`];
    };
    const [known] =
      this.timedOut.size > 0 ? keys().flatMap((key) => this.timedOut.get(key) ?? []) : [];
    if (known !== undefined) throw this.fault(known, this.limitMs);

    const luck = { drawn: false };
    const noting: Chance = (label) => {
      const random = chance(label);
      return {
        word() {
          luck.drawn = true;
          return random.word();
        },
      };
    };
    const answer = withinTime(this.limitMs, () => call(noting));
    if (answer !== TIMED_OUT) return answer;
    const [anyMatch, thisMatch] = keys();
    if (chance !== NO_CHANCE) this.timedOut.set(thisMatch, this.running);
    if (!luck.drawn) this.timedOut.set(anyMatch, this.running, { ttl: REFUSED_ELSEWHERE_MS });
    throw this.fault(this.running, this.limitMs);
  }

  private naming<Args extends unknown[], T>(
    member: string,
    call: (...args: Args) => T,
  ): (...args: Args) => T {
    return (...args) => {
      this.running = member;
      return call(...args);
    };
  }

  private fault(member: string, milliseconds: number): GameTimeout {
    const rule = `It had not returned after ${milliseconds} ms. Look for a loop whose condition never changes.`;
    return new GameTimeout(this.gameId, member, new BrokenRule(rule));
  }
}

const NO_CHANCE: Chance = () => ({ word: () => 0 });
