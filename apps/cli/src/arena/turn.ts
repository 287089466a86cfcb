// A contestant's turn, as the arena and `gemfall bot` both take it.
import type { Briefing } from '#games';
import type { ComputerTurn, Game } from '#match';

/** What the command line allows a bot. */
export interface BotTerms {
  readonly moveSeconds: number;
  /** Extra time for a process's first answer. */
  readonly startSeconds: number;
  /** How often in one move an illegal answer may be put right. */
  readonly retries: number;
  readonly keepRunning?: boolean;
}

/** All that a bot needs of a game. Online, the rules may be the server's alone. */
export type KnownGame = Pick<Game, 'id'> & Partial<Pick<Game, 'model' | 'view'>>;

export interface Turn extends ComputerTurn {
  readonly game: KnownGame;
  readonly seed: string;
  readonly seconds: number;
  /** What a server's clock leaves, which no time to start can add to. */
  readonly mostSeconds?: number;
  /** Only for a contestant that `isBot`. */
  readonly briefing?: Briefing | undefined;
}

/** Why a bot gave no move that could be made. */
export interface Failure {
  readonly kind: 'threw' | 'illegal' | 'slow' | 'crashed' | 'flooded' | 'littered';
  /** Reads on from the bot's name. */
  readonly reason: string;
  readonly stack: string | null;
}

export interface Failed {
  readonly failure: Failure;
}

export const illegal = (reason: string): Failed => ({
  failure: { kind: 'illegal', reason, stack: null },
});

/** Whatever a bot returned, or why it returned nothing, with its thinking time if that is known. */
export type Answer = ({ readonly move: unknown } | Failed) & { readonly ms?: number };

export type Reply = Answer & {
  /** Refuses this answer and waits for another, in what is left of the move's time. */
  readonly refuse?: (detail: string) => Promise<Reply>;
};

/** What a bot's program leaves after a match: its notes, and any fault that shows only then. */
export interface ExitReport {
  readonly stderr?: string;
  readonly failure?: Failure;
}

/** Whoever holds one seat, in one match at a time. */
export interface Contestant {
  /** False for a computer level, which needs no briefing. */
  readonly isBot: boolean;
  /** Called before each match. Throws if the contestant cannot play at all. */
  prepare(): Promise<void>;
  ask(turn: Turn): Promise<Reply>;
  /** Called after each match. One that was called off, or goes on without the bot, has no result. */
  finish?(result: object | null): Promise<ExitReport>;
  /** Gives a process that has stayed a moment to exit by itself. */
  dismiss?(): Promise<ExitReport>;
  /** Ends its thread or process at once. */
  close?(): void;
}

/** Asks for a move until `make` takes one, or the bot has no try left. */
export async function takeTurn<Made extends object>(
  contestant: Contestant,
  turn: Turn,
  retries: number,
  make: (move: unknown) => Made | Failed | Promise<Made | Failed>,
): Promise<{ readonly outcome: Made | Failed; readonly ms: number | undefined }> {
  let reply = await contestant.ask(turn);
  let ms: number | undefined;
  for (let left = retries; ; left--) {
    if (reply.ms !== undefined) ms = (ms ?? 0) + reply.ms;
    const outcome = 'failure' in reply ? { failure: reply.failure } : await make(reply.move);
    if (!hasFailed(outcome) || outcome.failure.kind !== 'illegal' || left === 0 || !reply.refuse)
      return { outcome, ms };
    reply = await reply.refuse(`You ${outcome.failure.reason.replace(/\.?$/, '.')}`);
  }
}

export const hasFailed = (outcome: object): outcome is Failed => 'failure' in outcome;
