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

  private spare: GameProcess | undefined;
  private loading: GameProcess | undefined;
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
    if (this.edition) void this.check(this.edition, this.statuses.value.failure);
  }

  async stop(): Promise<void> {
    const processes = [this.spare, this.loading, this.edition?.process];
    this.loading = this.edition = undefined;
    this.statuses.complete();
    await Promise.all([this.watch.close(), ...processes.map(async (one) => one?.kill())]);
  }

  private async reload(): Promise<void> {
    void this.loading?.kill();
    const process = (this.loading = this.spare ?? new GameProcess(this.source));
    this.spare = undefined;
    const outcome = await inTime(this.source, this.load(process)).catch((error: unknown) => {
      if (error instanceof GameFileError && error.file !== undefined)
        this.files.add(resolve(error.file));
      void process.kill();
      return troubleOf(error);
    });
    if (this.loading !== process) return;
    // The mend may be in a file that has never loaded, or that does not exist yet.
    await this.watch.follow(this.files, 'lines' in outcome ? [this.projectFolder()] : []);
    if (this.loading !== process) return;
    this.loading = undefined;
    if ('lines' in outcome) this.fail(outcome);
    else this.adopt(outcome);
    this.spare = new GameProcess(this.source);
  }

  private async load(process: GameProcess): Promise<Edition> {
    const rules = await process.call('bundle');
    for (const file of rules.texts.keys()) this.files.add(file);
    const { game, board } = await process.call('load');
    for (const file of board?.sources ?? []) this.files.add(file);
    const shown = { ...game, board: board ? boardPathOf(board) : null };
    return { id: randomUUID(), rules, board, game: shown, process };
  }

  private adopt(edition: Edition): void {
    void this.edition?.process.kill();
    this.edition = edition;
    void edition.process.ended.then((error) => this.edition === edition && this.fail(error));
    void this.check(edition, null);
  }

  private fail({ lines }: Trouble): void {
    this.statuses.next({ ...this.statuses.value, failure: { lines } });
  }

  private async check(edition: Edition, failure: Trouble | null): Promise<void> {
    const { options } = this;
    const { id, game } = edition;
    const isWanted = (): boolean => this.edition === edition && this.options === options;
    this.statuses.next({ loaded: { id, game, check: { options, status: 'running' } }, failure });
    await pause(CHECK_AFTER_MS);
    if (!isWanted()) return;
    const check = await edition.process.call('check', options).catch((error: unknown): Checked => ({
      options,
      status: 'failed',
      line: null,
      ...troubleOf(error),
    }));
    if (isWanted()) this.statuses.next({ ...this.statuses.value, loaded: { id, game, check } });
  }

  /** The working folder if the game is in it, or else the game's own. */
  private projectFolder(): string {
    return relative('.', this.source).startsWith('..')
      ? dirname(resolve(this.source))
      : process.cwd();
  }
}

async function inTime(source: string, loading: Promise<Edition>): Promise<Edition> {
  const done = new AbortController();
  const late = pause(LONGEST_LOAD_SECONDS * 1000, done.signal).then(() => {
    const problem = `It had not finished after ${LONGEST_LOAD_SECONDS} seconds. Look for an endless loop outside its functions`;
    throw doesNotLoad(source, problem);
  });
  return Promise.race([loading, late]).finally(() => done.abort());
}

/** The same for the same board, so that a save of the rules alone leaves the boards as they are. */
function boardPathOf({ files }: BrowserBundle): string {
  const code = new TextDecoder().decode(files.get('board.js')?.body);
  return `/dev/board/${sha256Hex(code).slice(0, 16)}/board.js`;
}
