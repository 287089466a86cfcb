import { Duplex } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { LimitFunction } from 'p-limit';

type Done = (error?: Error | null) => void;

/**
 * Stands in for the socket of one `pg` connection, and hands its messages straight to the engine.
 * Nothing listens, so no other process can reach the database.
 */
export class EngineSocket extends Duplex {
  private leaveSession: (() => void) | undefined;

  /** The engine has one session, so a connection waits in `turns` until the last has closed. */
  constructor(
    private readonly engine: PGlite,
    private readonly turns: LimitFunction,
  ) {
    super();
  }

  connect(): void {
    void this.turns(async () => {
      if (this.destroyed) return;
      await new Promise<void>((resolve) => {
        this.leaveSession = resolve;
        this.emit('connect');
      });
      if (this.engine.isInTransaction()) await this.engine.exec('ROLLBACK');
    });
  }

  setNoDelay(): void {
    // `pg` asks this of every socket.
  }

  ref(): void {
    // Its pool asks this. A statement under way keeps the process alive by itself.
  }

  override _read(): void {
    // Answers are pushed as they come.
  }

  /** `pg` writes one whole message at a time, and all of a statement's messages together. */
  override _writev(messages: { chunk: Buffer }[], done: Done): void {
    this.answer(messages.map(({ chunk }) => chunk)).then(() => done(), done);
  }

  override _final(done: Done): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.leaveSession?.();
    done(error);
  }

  private async answer(messages: readonly Buffer[]): Promise<void> {
    // The engine blocks this thread, so a run of statements must let timers and requests in.
    await nextTurn();
    if (this.destroyed) return;
    const parts: Buffer[] = [];
    // The bytes lie in the engine's memory, which it uses again.
    const onRawData = (bytes: Uint8Array): void => void parts.push(Buffer.from(bytes));
    // Each call does its work before it returns, so nothing can come between two messages.
    await Promise.all(
      messages.map((one) => this.engine.execProtocolRawStream(one, { onRawData, syncToFs: false })),
    );
    if (parts.length > 0) this.push(Buffer.concat(parts));
  }
}
