import { Worker } from 'node:worker_threads';
import type { Briefing } from '#games';
import { MOST_TURN_SECONDS, type Situation } from '#match';
import { botEnvironment } from './bot-environment.js';
import type { Answer, Failure } from './turn.js';

export interface Question {
  readonly situation: Situation;
  readonly briefing: Briefing;
  /** Why the bot's last answer in this turn was refused. */
  readonly refused: string | undefined;
  /** Seeds the bot's `random`. */
  readonly word: number;
}

/** A thread that holds one bot, and so its own modules and its own `globalThis`. */
export class BotThread {
  private readonly worker: Worker;
  private lastWords: Answer | undefined;
  private listener: ((answer: Answer) => void) | undefined;

  constructor(path: string) {
    const options = { workerData: path, env: botEnvironment() };
    this.worker = new Worker(new URL('bot.worker.js', import.meta.url), options)
      .on('message', (answer: Answer) => this.hear(answer))
      .on('error', (error) => this.fail('crashed', `crashed: ${String(error).slice(0, 200)}`))
      .on('exit', (code) => this.fail('crashed', `crashed: its thread ended with code ${code}`));
  }

  get hasEnded(): boolean {
    return this.lastWords !== undefined;
  }

  send(question: Question): void {
    this.worker.postMessage(question);
  }

  /** The thread's next answer. Its first only says whether the bot has loaded. */
  async answer(seconds: number, limit: string): Promise<Answer> {
    if (this.lastWords) return this.lastWords;
    const clock = setTimeout(
      () => this.fail('slow', `took more than ${limit}`),
      Math.max(0, Math.min(seconds, MOST_TURN_SECONDS)) * 1000,
    );
    const answer = await new Promise<Answer>((resolve) => (this.listener = resolve));
    clearTimeout(clock);
    return answer;
  }

  close(): void {
    void this.worker.terminate();
  }

  private fail(kind: Failure['kind'], reason: string): void {
    this.hear({ failure: { kind, reason, stack: null } });
  }

  private hear(answer: Answer): void {
    if (this.lastWords) return;
    if ('failure' in answer && ['slow', 'crashed'].includes(answer.failure.kind)) {
      this.lastWords = answer;
      this.close();
    }
    this.listener?.(answer);
  }
}
