import { AsyncLocalStorage } from 'node:async_hooks';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Bot } from '#games';
import {
  chooseMove,
  type ComputerTurn,
  drawFor,
  fastRandom,
  fraction,
  type Game,
  levelOf,
  type Seat,
} from '#match';

/** The seat whose bot started the code that is running, be it a timer or a stray promise. */
export const author = new AsyncLocalStorage<Seat>();

// Replaced before any bot is loaded, so that one which never heard of `random` is repeatable too.
let generator = fastRandom(0);
Math.random = () => fraction(generator);

/** Gives a move, or whatever else a bot sees fit to return. */
export type Contestant = (turn: ComputerTurn, seed: string) => unknown;

/** A computer level by its name, or else the bot in the module at that path. */
export async function loadContestant(game: Game, name: string): Promise<Contestant> {
  if (levelOf(game, name)) return (turn, seed) => chooseMove(game, turn, seed);

  const module: unknown = await import(pathToFileURL(resolve(name)).href);
  const bot: unknown = Reflect.get(Object(module), 'default');
  if (!isBot(bot)) throw new Error('its default export must be a function');
  return (turn, seed) => {
    // A copy, so that a bot which sorts its hand in place cannot change the match.
    const { view, legalMoves, seat, options } = structuredClone(turn.situation);
    generator = fastRandom(drawFor(turn, seed).word());
    const random = Object.assign(() => fraction(generator), generator);
    return author.run(seat, bot, view, legalMoves, { seat, options, random });
  };
}

const isBot = (value: unknown): value is Bot => typeof value === 'function';
