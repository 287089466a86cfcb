import { drawFor, fastRandom, MOST_TURN_SECONDS, ownTeams } from '#match';
import { answerTo, type Model, parseLine, quoted } from './bot-asks.js';
import { BotProcess } from './bot-process.js';
import {
  type Answer,
  type BotTerms,
  type Contestant,
  type ExitReport,
  illegal,
  type Reply,
  type Turn,
} from './turn.js';

/** An `exec:` contestant, which speaks one JSON object to a line. */
export class BotProgram implements Contestant {
  readonly isBot = true;
  private running: BotProcess | undefined;
  /** What the running process was last told of. */
  private lastTold: 'nothing' | 'turn' | 'end' = 'nothing';
  private hasHadTurn = false;
  /** True from a line that asks for a move until the bot has printed one. */
  private owesMove = false;

  constructor(
    private readonly command: string,
    private readonly terms: BotTerms,
  ) {}

  async prepare(): Promise<void> {
    if (this.running && !this.running.isAlive) this.close();
    this.running ??= await BotProcess.start(this.command).catch((error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`Cannot start exec:${this.command}: ${cause}.`);
    });
  }

  async ask(turn: Turn): Promise<Reply> {
    const { running, lastTold } = this;
    if (!running) throw new Error(`${this.command} has not been started.`);
    // Taken for this turn's answer, a second answer to the last would fail in a puzzling way.
    if (lastTold === 'turn' && running.pending) {
      this.owesMove = true;
      return illegal(`printed ${quoted(running.pending)} after its move`);
    }
    const extra = this.hasHadTurn ? 0 : this.terms.startSeconds;
    this.hasHadTurn = true;
    this.lastTold = 'turn';
    const seconds = Math.min(turn.seconds + extra, turn.mostSeconds ?? Infinity);
    const reply = await this.converse(running, turn, seconds);
    // A program that exits after `end`, as one may, can take until now to do so.
    if (lastTold !== 'end' || !('failure' in reply) || !running.hasExitedCleanly) return reply;
    await this.prepare();
    return this.ask(turn);
  }

  async finish(result: object | null): Promise<ExitReport> {
    const { running } = this;
    running?.write({ type: 'end', result });
    // One that owes a move might still print it, into the next match.
    const report = this.terms.keepRunning && !this.owesMove ? await running?.carryOver() : null;
    if (!report) return this.dismiss();
    this.lastTold = 'end';
    return report;
  }

  async dismiss(): Promise<ExitReport> {
    const exitReport = await this.running?.part();
    this.close();
    return exitReport ?? {};
  }

  close(): void {
    this.running?.kill();
    this.running = undefined;
    this.lastTold = 'nothing';
    this.hasHadTurn = this.owesMove = false;
  }

  private converse(bot: BotProcess, turn: Turn, allowed: number): Promise<Reply> {
    const { game, situation, briefing, seconds } = turn;
    const { teams = ownTeams(2) } = situation;
    const deadline = performance.now() + Math.min(allowed, MOST_TURN_SECONDS) * 1000;
    // The match's seed would give the deal away, so the bot and its model get only words drawn from it.
    const draw = drawFor(turn, turn.seed);
    let model: Model | undefined;

    const listen = async (): Promise<Answer> => {
      for (;;) {
        const line = await bot.read(deadline);
        if (line === null) return tooSlow(allowed, bot.pending);
        if (typeof line !== 'string') return { failure: line };
        const said = parseLine(line, teams);
        if (!('ask' in said)) return said;
        model ??= game.model?.(situation, fastRandom(draw.word()));
        if (!model) return illegal(`asked, but there is no forward model of ${game.id} here`);
        const answer = answerTo(said, game, model, teams);
        if ('failure' in answer) return answer;
        bot.write(answer.line);
      }
    };
    const tell = async (line: object): Promise<Reply> => {
      const start = performance.now();
      bot.write(line);
      const answer = await listen();
      this.owesMove = 'failure' in answer;
      const refuse = (detail: string): Promise<Reply> => tell({ type: 'refused', detail });
      return { ...answer, ms: performance.now() - start, refuse };
    };
    const extras = { seconds, random: draw.word(), canAsk: game.model !== undefined };
    return tell({ type: 'turn', game: game.id, ...situation, ...extras, ...briefing });
  }
}

function tooSlow(seconds: number, pending: string): Answer {
  const hint =
    pending && !pending.includes('\n')
      ? `It printed ${quoted(pending)}: end each line with a newline, and flush`
      : 'If it did answer, it forgot to flush stdout (in Python, print with flush=True)';
  const reason = `took more than ${seconds} s over a move. ${hint}`;
  return { failure: { kind: 'slow', reason, stack: null } };
}
