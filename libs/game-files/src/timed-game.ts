import { LRUCache } from 'lru-cache';
import { type Chance, type Game, GameFault, type Level, sha256Hex } from '#match';
import {
  adapt,
  BrokenRule,
  type GameDefinition,
  METHODS,
  MOST_CALL_MS,
  moveKey,
  type Origin,
  plainCopyOf,
} from '#own-game';
import { TIMED_OUT, withinTime } from './time-limit.js';

/** A search ends itself far sooner, but its thread gives way to all others. */
const MOST_SEARCH_MS = 3000;

/** Adapts a definition to a game in which a call that does not return is a `GameFault`. */
export function timedGame(definition: GameDefinition, origin: Origin): Game {
  const timer = new CallTimer(definition.id);
  const game = adapt(timer.watch(definition), origin);
  const levels = Object.entries(game.levels).map(([name, level]): [string, Level] => [
    name,
    level.searches ? timer.searching(level) : level,
  ]);
  return {
    ...game,
    levels: Object.fromEntries(levels),
    isFair: timer.limiting('isFair', game.isFair.bind(game)),
    legalMoves: timer.limiting('legalMoves', game.legalMoves.bind(game)),
    view: timer.limiting('view', game.view.bind(game)),
    draw: game.draw && timer.limiting('draw', game.draw.bind(game)),
    redact: timer.limiting('redact', game.redact.bind(game)),
    setUp: (options, chance) =>
      timer.ask(['setUp', options], (luck) => game.setUp(options, luck), chance),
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

/** Stops a game's calls when their time is up, and never makes such a call a second time. */
class CallTimer {
  private running = 'its code';
  private readonly timedOut = new LRUCache<string, string>({ max: 10_000 });

  constructor(private readonly gameId: string) {}

  /** The same game, but this timer knows which member is running, and times the options' schema. */
  watch(definition: GameDefinition): GameDefinition {
    const game = plainCopyOf(definition);
    const methods = METHODS.flatMap((member): [string, unknown][] => {
      const method = Reflect.get(game, member) as ((...args: unknown[]) => unknown) | undefined;
      return method ? [[member, this.naming(member, method)]] : [];
    });
    const schema = game.options?.['~standard'];
    const validate = this.naming('options', (input: unknown) => schema?.validate(input));
    const options = schema && {
      '~standard': { ...schema, validate: this.limiting('options', validate) },
    };
    return { ...game, ...Object.fromEntries(methods), options } as GameDefinition;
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

  /** A call that drew no chance would go the same way in every match, and so is refused in all. */
  ask<T>(question: unknown[], call: (chance: Chance) => T, chance = NO_CHANCE): T {
    const keys = (): [anyMatch: string, thisMatch: string] => {
      const key = sha256Hex(moveKey(question));
      return [key, `${key}/${chance('time-limit').word()}`];
    };
    const [known] =
      this.timedOut.size > 0 ? keys().flatMap((key) => this.timedOut.get(key) ?? []) : [];
    if (known !== undefined) throw this.fault(known, MOST_CALL_MS);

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
    const answer = withinTime(MOST_CALL_MS, () => call(noting));
    if (answer !== TIMED_OUT) return answer;
    this.timedOut.set(keys()[luck.drawn ? 1 : 0], this.running);
    throw this.fault(this.running, MOST_CALL_MS);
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

  private fault(member: string, milliseconds: number): GameFault {
    const rule = `It had not returned after ${milliseconds} ms. Look for a loop whose condition never changes.`;
    return new GameFault(this.gameId, member, new BrokenRule(rule));
  }
}

const NO_CHANCE: Chance = () => ({ word: () => 0 });
