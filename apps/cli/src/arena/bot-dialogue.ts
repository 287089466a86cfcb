import { drawFor, fastRandom, MOST_TURN_SECONDS, ownTeams } from '#match';
import { answerTo, type Model, parseLine, quoted } from './bot-asks.js';
import type { BotProcess } from './bot-process.js';
import { type Answer, illegal, type Reply, type Turn } from './turn.js';

/** A bot that is silent for this long after a stray line is taken to be waiting. */
const QUIET_MS = 500;

type Heard = Answer & { readonly isStray?: boolean };

/**
 * What passes between Gemfall and a program over one move.
 *
 * A stray line, one that is no message, is either a bot's whole answer or a remark before it. So it
 * is refused only once the bot is silent. If the bot was thinking after all, it then moves twice,
 * for the turn and for the refusal, and `dropSpareMoves` keeps the second out of the next turn.
 */
export class BotDialogue {
  hasSpoken = false;
  /** How its last answer failed, if it did. The bot then still owes a move. */
  failed: 'late' | 'otherwise' | undefined;
  private readonly deadline: number;
  private readonly draw: ReturnType<typeof drawFor>;
  private model: Model | undefined;
  /** One for each stray line that was refused. */
  private mostSpareMoves = 0;
  private toldAt = 0;
  private spareMovesDue = 0;

  /** `advice` is added for a bot that takes more than the seconds that it is `allowed`. */
  constructor(
    private readonly bot: BotProcess,
    private readonly turn: Turn,
    private readonly allowed: number,
    private readonly advice: string,
  ) {
    this.deadline = performance.now() + Math.min(allowed, MOST_TURN_SECONDS) * 1000;
    // The match's seed would give the deal away, so the bot and its model get only words drawn from it.
    this.draw = drawFor(turn, turn.seed);
  }

  open(): Promise<Reply> {
    const { game, situation, briefing, seconds } = this.turn;
    const extras = { seconds, random: this.draw.word(), canAsk: game.model !== undefined };
    const line = { type: 'turn', game: game.id, ...situation, ...extras, ...briefing };
    return this.replyFrom(() => this.tell(line));
  }

  /** Waits for any answers to refusals that the bot did not need, for at most this long. */
  async dropSpareMoves(mostSeconds = Infinity): Promise<void> {
    const now = performance.now();
    const until = Math.min(Math.max(this.spareMovesDue, now + QUIET_MS), now + mostSeconds * 1000);
    while (this.mostSpareMoves > 0 && !this.failed) {
      const heard = await this.listen(until);
      if (heard && 'move' in heard) this.mostSpareMoves--;
      else if (!heard?.isStray) this.mostSpareMoves = 0;
    }
  }

  private async replyFrom(hear: () => Promise<Heard | null>): Promise<Reply> {
    const start = performance.now();
    const heard = await hear();
    const { isStray, ...answer }: Heard = heard ?? this.tooSlow();
    const now = performance.now();
    this.failed = 'move' in answer ? undefined : heard ? 'otherwise' : 'late';
    // A spare move should take about as long as this one, which was begun before the silence.
    const msForEach = Math.min(2 * (now - this.toldAt + QUIET_MS), this.turn.seconds * 1000);
    this.spareMovesDue = now + this.mostSpareMoves * msForEach;
    const refuse = (detail: string): Promise<Reply> => {
      const line = { type: 'refused', detail };
      return this.replyFrom(() => (isStray ? this.tellIfSilent(line) : this.tell(line)));
    };
    return { ...answer, ms: now - start, refuse };
  }

  private tell(line: object): Promise<Heard | null> {
    this.toldAt = performance.now();
    this.bot.write(line);
    return this.listen(this.deadline);
  }

  /** Stray lines that follow each other are one fault. */
  private async tellIfSilent(refusal: object): Promise<Heard | null> {
    while (await this.bot.speaksBy(Math.min(performance.now() + QUIET_MS, this.deadline))) {
      const heard = await this.listen(this.deadline);
      if (!heard?.isStray) return heard;
    }
    this.mostSpareMoves++;
    return this.tell(refusal);
  }

  /** Answers asks until the bot prints anything else. Null once `deadline` has passed. */
  private async listen(deadline: number): Promise<Heard | null> {
    const { game, situation } = this.turn;
    const { teams = ownTeams(2) } = situation;
    for (;;) {
      const line = await this.bot.read(deadline);
      if (typeof line !== 'string') return line && { failure: line };
      this.hasSpoken = true;
      const said = parseLine(line, teams);
      if (!('ask' in said)) return said;
      this.model ??= game.model?.(situation, fastRandom(this.draw.word()));
      if (!this.model) return illegal(`asked, but there is no forward model of ${game.id} here`);
      const answer = answerTo(said, game, this.model, teams);
      if ('failure' in answer) return answer;
      this.bot.write(answer.line);
    }
  }

  private tooSlow(): Answer {
    const { pending } = this.bot;
    const hint =
      pending && !pending.includes('\n')
        ? `It printed ${quoted(pending)}: end each line with a newline, and flush`
        : `${this.advice}If it did answer, it forgot to flush stdout (in Python, print with flush=True)`;
    const reason = `took more than ${this.allowed} s over a move. ${hint}`;
    return { failure: { kind: 'slow', reason, stack: null } };
  }
}
