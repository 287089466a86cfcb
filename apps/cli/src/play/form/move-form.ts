import type { OwnMove } from '#client';
import type { Shape } from '#form-shape';
import { type Question, questionsFor } from './questions.js';

/** A move that is being filled in, one question at a time. It only reads, and never prints. */
export class MoveForm {
  private readonly answers: unknown[] = [];
  /** The latest answer to each question, so that a refusal or a step back costs no typing. */
  private readonly earlier = new Map<string, string>();

  /** `notice` says why the line that opened it was not taken as the whole move. */
  constructor(
    private readonly shape: Shape,
    readonly notice?: string,
  ) {}

  /** Null once the move is whole. */
  get question(): Question | null {
    const next = this.progress();
    return next.done ? null : next.value;
  }

  /** Unchecked: the server knows the rules, and names every fault. */
  get move(): OwnMove {
    return this.progress().value as OwnMove;
  }

  get isWhole(): boolean {
    return this.question === null;
  }

  get isAtStart(): boolean {
    return this.answers.length === 0;
  }

  /** What an empty line answers with, if the question has been answered before. */
  get suggestion(): string | undefined {
    const { question } = this;
    const text = question ? this.earlier.get(question.label) : undefined;
    return text !== undefined && question && 'value' in question.read(text) ? text : undefined;
  }

  /** Takes an answer, or says what is wrong with it. */
  answer(typed: string): string | null {
    const { question } = this;
    const text = typed === '' ? this.suggestion : typed;
    if (!question || text === undefined) return this.skip();
    const reading = question.read(text);
    if ('complaint' in reading) return reading.complaint;
    this.answers.push(reading.value);
    this.earlier.set(question.label, text);
    return null;
  }

  /** Leaves the value out, or says why it cannot be. */
  skip(): string | null {
    const { question } = this;
    if (question?.ifLeftOut === undefined) return 'This one needs an answer.';
    this.answers.push(undefined);
    this.earlier.delete(question.label);
    return null;
  }

  back(): void {
    this.answers.pop();
  }

  startAgain(): void {
    this.answers.length = 0;
  }

  private progress(): IteratorResult<Question, unknown> {
    const questions = questionsFor(this.shape);
    return this.answers.reduce<IteratorResult<Question, unknown>>(
      (_, value) => questions.next(value),
      questions.next(),
    );
  }
}
