import { type ComputerTurn, drawFor, fastRandom, MOST_TURN_SECONDS } from '#match';
import { answerTo, illegal, type Model, parseLine, quoted } from './bot-lines.js';
import { BotProcess } from './bot-process.js';
import type { Answer, Contestant, KnownGame, ExitReport } from './bout.js';

/** An `exec:` contestant: a fresh process for each match, which speaks one JSON object to a line. */
export class BotProgram implements Contestant {
  private running: BotProcess | undefined;
  private hasMoved = false;

  constructor(
    private readonly game: KnownGame,
    private readonly command: string,
  ) {}

  async prepare(): Promise<void> {
    this.running ??= await BotProcess.start(this.command).catch((error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`Cannot start exec:${this.command}: ${cause}.`);
    });
  }

  async ask(turn: ComputerTurn, seed: string, seconds: number): Promise<Answer> {
    const { running } = this;
    if (!running) throw new Error(`${this.command} has not been started.`);
    // Taken for this turn's answer, a second answer to the last would fail in a puzzling way.
    if (this.hasMoved && running.pending)
      return illegal(`printed ${quoted(running.pending)} after its move`);
    const start = performance.now();
    const answer = await this.converse(running, turn, seed, seconds);
    this.hasMoved = true;
    return { ...answer, ms: performance.now() - start };
  }

  async finish(result: object | null): Promise<ExitReport> {
    const { running } = this;
    running?.write({ type: 'end', result });
    const exitReport = await running?.part();
    this.close();
    return exitReport ?? {};
  }

  close(): void {
    this.running?.kill();
    this.running = undefined;
    this.hasMoved = false;
  }

  private async converse(
    bot: BotProcess,
    turn: ComputerTurn,
    seed: string,
    seconds: number,
  ): Promise<Answer> {
    const { game } = this;
    const { situation } = turn;
    const deadline = performance.now() + Math.min(seconds, MOST_TURN_SECONDS) * 1000;
    // The match's seed would give the deal away, so the bot and its model get only words drawn from it.
    const draw = drawFor(turn, seed);
    const extras = { seconds, random: draw.word(), canAsk: game.model !== undefined };
    bot.write({ type: 'turn', game: game.id, ...situation, ...extras });

    let model: Model | undefined;
    for (;;) {
      const line = await bot.read(deadline);
      if (line === null) return tooSlow(seconds, bot.pending);
      if (typeof line !== 'string') return { failure: line };
      const said = parseLine(line);
      if (!('ask' in said)) return said;
      model ??= game.model?.(situation, fastRandom(draw.word()));
      if (!model) return illegal(`asked, but there is no forward model of ${game.id} here`);
      const answer = answerTo(said, model);
      if ('failure' in answer) return answer;
      bot.write(answer.line);
    }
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
