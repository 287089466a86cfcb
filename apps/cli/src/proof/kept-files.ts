import { createHash } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { validate as isUuid } from 'uuid';
import { z } from 'zod';
import type { Kept, KeptStore } from '#client';

/** Twice as many as a player may have unfinished. */
const MOST_FILES = 2000;
/** Listing the folder for each new match would slow a bot down. */
const MATCHES_BETWEEN_PRUNINGS = 100;

const essentials = z.object({ seedCommitment: z.string(), hash: z.string(), version: z.int() });

/**
 * What one player keeps of each match, a file apiece. A file is replaced whole, so any number of
 * consoles can share the folder. If a method throws, the client goes on from memory.
 */
export class KeptFiles implements KeptStore {
  private readonly owner: string;
  private added = 0;

  /** Both seats may play from one folder. A token tells them apart without asking the server. */
  constructor(
    private readonly folder: string,
    token: string,
  ) {
    this.owner = createHash('sha256').update(`gemfall/kept/${token}`).digest('hex').slice(0, 12);
  }

  /** A damaged file counts as none: it must not pass for evidence against the server. */
  get(matchId: string): Kept | undefined {
    try {
      const json: unknown = JSON.parse(readFileSync(this.fileOf(matchId), 'utf8'));
      return essentials.safeParse(json).success ? (json as Kept) : undefined;
    } catch {
      return undefined;
    }
  }

  set(matchId: string, kept: Kept): void {
    const file = this.fileOf(matchId);
    if (!statSync(file, { throwIfNoEntry: false })) {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      if (this.added++ % MATCHES_BETWEEN_PRUNINGS === 0) this.prune();
    }
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, JSON.stringify(kept), { mode: 0o600 });
    renameSync(draft, file);
  }

  private fileOf(matchId: string): string {
    // It comes from the server, and becomes a path.
    if (!isUuid(matchId)) throw new RangeError('A match has a UUID for its id.');
    return join(this.folder, `${matchId}.${this.owner}.json`);
  }

  /** Leaves room for the matches until the next time. Another console may be pruning too. */
  private prune(): void {
    const files = readdirSync(this.folder).map((name) => join(this.folder, name));
    const room = MOST_FILES - MATCHES_BETWEEN_PRUNINGS;
    if (files.length <= room) return;
    const newestFirst = files
      .map((path) => ({ path, at: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((one, other) => other.at - one.at);
    for (const { path } of newestFirst.slice(room)) rmSync(path, { force: true });
  }
}
