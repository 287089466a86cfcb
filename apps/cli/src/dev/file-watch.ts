import { once } from 'node:events';
import { basename, dirname } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';

/** An editor saves in several writes, and chokidar drops those within 50 ms of the first. */
const SETTLE_MS = 60;
/** How far down a folder is searched for the file that mends a game, and for how long at most. */
const SEARCH = { depth: 4, milliseconds: 300 };

/** Tells when an author has saved. */
export class FileWatch {
  private watchers: FSWatcher[] = [];
  private followed = '';
  private settling: NodeJS.Timeout | undefined;

  constructor(
    private readonly onSave: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /**
   * Watches these files, and all that is in these folders, in place of what it watched before. The
   * old watchers stay until the new ones are ready, so that no save falls between them. Gives false
   * if it was watching just these already.
   */
  async follow(files: ReadonlySet<string>, folders: readonly string[]): Promise<boolean> {
    const followed = JSON.stringify([[...files], folders]);
    if (followed === this.followed) return false;
    this.followed = followed;
    // By their folders, since many editors save by putting a new file in the old one's place.
    const parents = new Set([...files].map((file) => dirname(file)));
    const isOther = (path: string): boolean => !files.has(path) && !parents.has(path);
    const isPrivate = (path: string): boolean =>
      !folders.includes(path) && /^(\.|node_modules$)/.test(basename(path));
    const common = { ignoreInitial: true, ignorePermissionErrors: true };
    const old = this.watchers;
    this.watchers = [
      watch([...parents], { ...common, depth: 0, ignored: isOther }),
      ...folders.map((folder) =>
        watch(folder, { ...common, depth: SEARCH.depth, ignored: isPrivate }),
      ),
    ];
    const signal = AbortSignal.timeout(SEARCH.milliseconds);
    const ready = this.watchers.map((watcher, index) =>
      once(
        watcher.on('all', this.hear).on('error', this.onError),
        'ready',
        index > 0 ? { signal } : {},
      ),
    );
    await Promise.allSettled(ready);
    await Promise.all(old.map((watcher) => watcher.close()));
    return true;
  }

  async close(): Promise<void> {
    await Promise.all(this.watchers.map((watcher) => watcher.close()));
    clearTimeout(this.settling);
  }

  private readonly hear = (): void => {
    clearTimeout(this.settling);
    this.settling = setTimeout(this.onSave, SETTLE_MS);
  };
}
