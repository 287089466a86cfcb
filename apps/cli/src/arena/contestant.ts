import { chooseMove, drawFor, type Game, levelOf } from '#match';
import { BotThread } from './bot-thread.js';
import type { Contestant, KnownGame } from './match-plan.js';

const LOAD_SECONDS = 60;
const EXEC = 'exec:';

export const isProgram = (name: string): boolean => name.startsWith(EXEC);

/** A computer level by its name, or else a bot. */
export async function contestantFor(game: Game, name: string): Promise<Contestant> {
  return levelOf(game, name) ? levelIn(game) : botFor(game, name);
}

/** The program of `exec:COMMAND`, or else the module at that path. */
export async function botFor(game: KnownGame, name: string): Promise<Contestant> {
  if (!isProgram(name)) return moduleAt(name);
  // Loaded here, so that a run with no programs does not pay for it in every thread.
  const { BotProgram } = await import('./bot-program.js');
  return new BotProgram(game, name.slice(EXEC.length));
}

/** Levels are pure, so they need no thread of their own. As on a server, they have no clock. */
function levelIn(game: Game): Contestant {
  return {
    prepare: () => Promise.resolve(),
    ask(turn, seed) {
      const start = performance.now();
      const move = chooseMove(game, turn, seed);
      return Promise.resolve({ move, ms: performance.now() - start });
    },
  };
}

function moduleAt(path: string): Contestant {
  let thread: BotThread | undefined;
  return {
    async prepare() {
      if (thread) return;
      thread = new BotThread(path);
      const loaded = await thread.answer(LOAD_SECONDS, 'to load');
      if (!('failure' in loaded)) return;
      const hint = /\.[cm]?[jt]s$/.test(path)
        ? ''
        : `. Name a program as '${EXEC}COMMAND', in quotes.`;
      throw new Error(`Cannot load ${path}: it ${loaded.failure.reason}${hint}`);
    },
    async ask(turn, seed, seconds) {
      if (!thread) throw new Error(`${path} has not been loaded.`);
      // The match's seed would give the deal away, so the bot gets only a word drawn from it.
      thread.send({ situation: turn.situation, word: drawFor(turn, seed).word() });
      const answer = await thread.answer(seconds, 'over a move');
      if ('failure' in answer && thread.hasEnded) thread = undefined;
      return answer;
    },
    close() {
      thread?.close();
      thread = undefined;
    },
  };
}
