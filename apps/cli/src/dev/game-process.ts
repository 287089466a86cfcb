import { type ChildProcess, fork } from 'node:child_process';
import { GameFileError } from '#game-files';
import type { Answer, Calls, Question } from './game.worker.js';

/** The process that loads the game, so that one which hangs as it loads, or exits, takes only that. */
export class GameProcess {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private asked = 0;
  private lines: readonly string[];
  /** Why it has ended, for the author. */
  readonly ended: Promise<GameFileError>;

  constructor(source: string) {
    this.child = fork(new URL('game.worker.js', import.meta.url), [source], {
      serialization: 'advanced',
      // Whatever the game prints is the author's to read.
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      execArgv: [],
    });
    this.lines = [
      `${source} has ended the process that ran it.`,
      'Use no process.exit, and look for a list that grows without end.',
    ];
    this.child.on('message', (answer: Answer) => {
      if (answer.id !== null) this.waiting.get(answer.id)?.(answer);
      else if ('lines' in answer) this.lines = answer.lines;
    });
    this.ended = new Promise((resolve) => {
      const end = (): void => resolve(new GameFileError(this.lines));
      this.child.on('error', end).on('close', end);
    });
    void this.ended.then(({ lines }) => this.waiting.forEach((tell, id) => tell({ id, lines })));
  }

  get hasEnded(): boolean {
    return this.child.killed || !this.child.connected;
  }

  /** A failure is a `GameFileError`. */
  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    if (this.hasEnded) throw await this.ended;
    const question: Question = { id: this.asked++, name, args };
    const answer = await new Promise<Answer>((tell) => {
      this.waiting.set(question.id, tell);
      this.child.send(question);
    });
    this.waiting.delete(question.id);
    if ('lines' in answer) throw new GameFileError(answer.lines, answer.file);
    return answer.value as Awaited<ReturnType<Calls[Name]>>;
  }

  /** Whatever it has been asked then fails with `why`. */
  async kill(why?: GameFileError): Promise<void> {
    this.lines = why?.lines ?? this.lines;
    this.child.kill('SIGKILL');
    await this.ended;
  }
}
