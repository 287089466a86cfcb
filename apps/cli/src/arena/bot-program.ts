import { quoted } from './bot-asks.js';
import { BotDialogue } from './bot-dialogue.js';
import { BotProcess } from './bot-process.js';
import {
  type BotTerms,
  type Contestant,
  type ExitReport,
  illegal,
  type Reply,
  type Turn,
} from './turn.js';

const START_ADVICE = 'If it needs longer to start, raise --start-seconds. ';

/** An `exec:` contestant, which speaks one JSON object to a line. */
export class BotProgram implements Contestant {
  readonly isBot = true;
  private running: BotProcess | undefined;
  /** Of the running process's latest move, if it has had a turn. */
  private dialogue: BotDialogue | undefined;
  /** True from the `end` of one match until the running process's next turn. */
  private isBetweenMatches = false;
  /** What a process wrote before it was started again, which may say why it exited. */
  private lastNotes = '';

  constructor(
    private readonly command: string,
    private readonly terms: BotTerms,
  ) {}

  async prepare(): Promise<void> {
    if (this.running && !this.running.isAlive) {
      this.lastNotes = this.running.notes;
      this.close();
    }
    this.running ??= await BotProcess.start(this.command).catch((error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`Cannot start exec:${this.command}: ${cause}.`);
    });
  }

  async ask(turn: Turn): Promise<Reply> {
    const { running, dialogue, isBetweenMatches } = this;
    if (!running) throw new Error(`${this.command} has not been started.`);
    const start = performance.now();
    const { mostSeconds = Infinity } = turn;
    const open = (): Promise<Reply> =>
      this.open(turn, Math.max(1, Math.round(mostSeconds - (performance.now() - start) / 1000)));
    if (isBetweenMatches) {
      this.isBetweenMatches = false;
      const reply = await open();
      const hasCrashed = 'failure' in reply && reply.failure.kind === 'crashed';
      if (!hasCrashed || this.running !== running || this.dialogue?.hasSpoken) return reply;
      // A program that exits after `end`, as one may, can take until now to do so.
      await this.prepare();
      return open();
    }
    await dialogue?.dropSpareMoves(mostSeconds / 2);
    if (!dialogue || !running.pending) return open();
    // Taken for this turn's answer, a second answer to the last would fail in a puzzling way.
    dialogue.failed = 'otherwise';
    const refuse = (): Promise<Reply> => {
      running.dropPending();
      return open();
    };
    return { ...illegal(`printed ${quoted(running.pending)} after its move`), refuse };
  }

  async finish(result: object | null): Promise<ExitReport> {
    const { running, dialogue, lastNotes } = this;
    // One that owes a move might still print it, into the next match.
    const stays = this.terms.keepRunning && !dialogue?.failed;
    if (stays) await dialogue?.dropSpareMoves();
    running?.write({ type: 'end', result });
    const carried = stays ? await running?.carryOver() : null;
    if (carried) this.isBetweenMatches = true;
    const report = carried ?? (await this.dismiss());
    this.lastNotes = '';
    return { ...report, stderr: lastNotes + (report.stderr ?? '') };
  }

  async dismiss(): Promise<ExitReport> {
    const exitReport = await this.running?.part(this.dialogue?.failed === 'late');
    this.close();
    return exitReport ?? {};
  }

  close(): void {
    this.running?.kill();
    this.running = this.dialogue = undefined;
    this.isBetweenMatches = false;
  }

  private async open(turn: Turn, mostSeconds: number): Promise<Reply> {
    const { running } = this;
    if (!running) throw new Error(`${this.command} has been stopped.`);
    const isFirst = !this.dialogue;
    const wanted = turn.seconds + (isFirst ? this.terms.startSeconds : 0);
    const advice = isFirst && wanted < mostSeconds ? START_ADVICE : '';
    this.dialogue = new BotDialogue(running, turn, Math.min(wanted, mostSeconds), advice);
    const reply = await this.dialogue.open();
    // The time of a first answer is mostly that of starting, which says nothing of a bot's pace.
    return isFirst ? untimed(reply) : reply;
  }
}

function untimed({ refuse, ...answer }: Reply): Reply {
  return { ...answer, ms: undefined, refuse: refuse && ((detail) => refuse(detail).then(untimed)) };
}
