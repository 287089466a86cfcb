import { chooseMove, drawFor, type Game, levelOf } from '#match';
import { BotThread } from './bot-thread.js';
import type { BotTerms, Contestant, Reply } from './turn.js';

const LEAST_LOAD_SECONDS = 60;
const EXEC = 'exec:';

export const isProgram = (name: string): boolean => name.startsWith(EXEC);

/** A computer level by its name, or else a bot. */
export async function contestantFor(
  game: Game,
  name: string,
  terms: BotTerms,
): Promise<Contestant> {
  return levelOf(game, name) ? levelIn(game) : botFor(name, terms);
}

/** The program of `exec:COMMAND`, or else the module at that path. Either plays any game. */
export async function botFor(name: string, terms: BotTerms): Promise<Contestant> {
  if (!isProgram(name)) return moduleAt(name, Math.max(LEAST_LOAD_SECONDS, terms.startSeconds));
  // Loaded here, so that a run with no programs does not pay for it in every thread.
  const { BotProgram } = await import('./bot-program.js');
  return new BotProgram(name.slice(EXEC.length), terms);
}

/** Levels are pure, so they need no thread of their own. As on a server, they have no clock. */
export function levelIn(game: Game): Contestant {
  return {
    isBot: false,
    prepare: () => Promise.resolve(),
    ask(turn) {
      const start = performance.now();
      const move = chooseMove(game, turn, turn.seed);
      return Promise.resolve({ move, ms: performance.now() - start });
    },
  };
}

function moduleAt(path: string, loadSeconds: number): Contestant {
  let thread: BotThread | undefined;
  return {
    isBot: true,
    async prepare() {
      if (thread) return;
      thread = new BotThread(path);
      const loaded = await thread.answer(loadSeconds, `${loadSeconds} s to load`);
      if (!('failure' in loaded)) return;
      const hint = /\.[cm]?[jt]s$/.test(path)
        ? ''
        : `. Name a program as '${EXEC}COMMAND', in quotes.`;
      throw new Error(`Cannot load ${path}: it ${loaded.failure.reason}${hint}`);
    },
    ask(turn) {
      const { situation, briefing, seconds } = turn;
      const start = performance.now();
      // The match's seed would give the deal away, so the bot gets only words drawn from it.
      const draw = drawFor(turn, turn.seed);
      const call = async (refused?: string): Promise<Reply> => {
        const called = thread;
        if (!called || !briefing) throw new Error(`${path} has not been loaded and briefed.`);
        called.send({ situation, briefing, refused, word: draw.word() });
        const left = seconds - (performance.now() - start) / 1000;
        const answer = await called.answer(left, `${seconds} s over a move`);
        if ('failure' in answer && called.hasEnded) thread = undefined;
        return { ...answer, refuse: call };
      };
      return call();
    },
    close() {
      thread?.close();
      thread = undefined;
    },
  };
}
