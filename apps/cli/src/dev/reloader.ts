import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BehaviorSubject } from 'rxjs';
import { pause } from '#client';
import { type Bundle, doesNotLoad, GameFileError } from '#game-files';
import { type BrowserBundle, sha256Hex } from '#match';
import { FileWatch } from './file-watch.js';
import { GameProcess } from './game-process.js';
import type { Loaded } from './game.worker.js';
import type { Checked, Line, Status, Trouble } from './protocol.js';

const LONGEST_LOAD_SECONDS = 10;
/** A load that is still under way so long after the next save is taken to be stuck. */
const OVERTAKEN_MS = 1000;
/** The check keeps a core busy, so the page is given time to show a save first. */
const CHECK_AFTER_MS = 300;
/** These decide what an import means. */
const CONFIGS = ['package.json', 'tsconfig.json', 'jsconfig.json'];

/** The last save that loaded. */
export interface Edition extends Loaded {
  readonly id: string;
  readonly rules: Bundle;
  readonly process: GameProcess;
}

export const troubleOf = (error: unknown): Trouble => ({
  lines: error instanceof GameFileError ? error.lines : [String(error)],
});

/** Loads a game on each save, and checks it. While a save does not load, the one before it stays. */
export class Reloader {
  readonly statuses = new BehaviorSubject<Status>({ loaded: null, failure: null });
  edition: Edition | undefined;

  /** It serves save after save, since a warm process loads several times as fast as a new one. */
  private process: GameProcess | undefined;
  private saves = 0;
  private loading: Promise<void> | undefined;
  private isStopped = false;
  private options: Line['options'] = {};
  private readonly files: Set<string>;
  private readonly watch = new FileWatch(
    () => void this.reload(),
    (error) => console.error(`A save may go unnoticed: ${String(error)}`),
  );

  constructor(private readonly source: string) {
    const file = realpathSync(source);
    const configs = [dirname(file), process.cwd()].flatMap((folder) =>
      CONFIGS.map((name) => join(folder, name)),
    );
    this.files = new Set([file, ...configs]);
  }

  async start(): Promise<void> {
    await this.watch.follow(this.files, []);
    await this.reload();
  }

  /** Checks with these options from now on. */
  checkWith(options: Line['options']): void {
    if (isDeepStrictEqual(options, this.options)) return;
    this.options = options;
    if (this.edition && !this.loading && !this.statuses.value.failure)
      void this.check(this.edition);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.statuses.complete();
    await this.process?.kill();
    await this.loading;
    await this.watch.close();
  }

  /** One load at a time. Saves that come during one are loaded together after it. */
  private async reload(): Promise<void> {
    const save = ++this.saves;
    if (this.loading) {
      const stuck = setTimeout(() => void this.process?.kill(), OVERTAKEN_MS);
      await this.loading;
      clearTimeout(stuck);
    }
    if (save !== this.saves || this.isStopped) return;
    await (this.loading = this.load(save).finally(() => (this.loading = undefined)));
  }

  private async load(save: number): Promise<void> {
    const process = this.runningProcess();
    const problem = `It had not finished after ${LONGEST_LOAD_SECONDS} seconds. Look for an endless loop outside its functions`;
    const late = setTimeout(
      () => void process.kill(doesNotLoad(this.source, problem)),
      LONGEST_LOAD_SECONDS * 1000,
    );
    const outcome = await this.editionIn(process).catch((error: unknown) =>
      error instanceof GameFileError ? error : new GameFileError([String(error)]),
    );
    clearTimeout(late);
    if (!(outcome instanceof GameFileError)) {
      await this.watch.follow(this.files, []);
      void this.check((this.edition = outcome));
      return;
    }
    if (outcome.file !== undefined) this.files.add(resolve(outcome.file));
    // The mend may be in a file that has never loaded, or that does not exist yet.
    const isWatchNew = await this.watch.follow(this.files, [this.projectFolder()]);
    if (save === this.saves) this.fail(outcome);
    // It may also have been written between the build and the start of that watch.
    if (isWatchNew && outcome.file !== undefined) void this.reload();
  }

  private runningProcess(): GameProcess {
    if (this.process && !this.process.hasEnded) return this.process;
    const process = (this.process = new GameProcess(this.source));
    void process.ended.then(
      (error) => this.process === process && !this.loading && this.fail(error),
    );
    return process;
  }

  private async editionIn(process: GameProcess): Promise<Edition> {
    const rules = await process.call('bundle');
    for (const file of rules.texts.keys()) this.files.add(file);
    const { game, board } = await process.call('load');
    for (const file of board?.sources ?? []) this.files.add(file);
    const shown = { ...game, board: board ? boardPathOf(board) : null };
    return { id: randomUUID(), rules, board, game: shown, process };
  }

  private fail({ lines }: Trouble): void {
    const { loaded } = this.statuses.value;
    const check: Checked = {
      status: 'failed',
      line: null,
      lines: ['The last save does not load.'],
    };
    this.statuses.next({ loaded: loaded && { ...loaded, check }, failure: { lines } });
  }

  private async check({ id, game, process }: Edition): Promise<void> {
    const { options, saves } = this;
    const tell = (check: Checked): void =>
      this.statuses.next({ loaded: { id, game, check }, failure: null });
    const isWanted = (): boolean =>
      this.saves === saves && this.options === options && !this.loading && !process.hasEnded;
    tell({ status: 'running' });
    await pause(CHECK_AFTER_MS);
    if (!isWanted()) return;
    const check = await process
      .call('check', options)
      .catch((error: unknown): Checked => ({ status: 'failed', line: null, ...troubleOf(error) }));
    if (isWanted()) tell(check);
  }

  /** The working folder if the game is in it, or else the game's own. */
  private projectFolder(): string {
    return relative('.', this.source).startsWith('..')
      ? dirname(resolve(this.source))
      : process.cwd();
  }
}

/** The same for the same board, so that a save of the rules alone leaves the boards as they are. */
function boardPathOf({ files }: BrowserBundle): string {
  const code = new TextDecoder().decode(files.get('board.js')?.body);
  return `/dev/board/${sha256Hex(code).slice(0, 16)}/board.js`;
}
