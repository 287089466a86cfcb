import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database, type Statement } from '#database';

const EXISTS: Statement = {
  name: 'player-exists',
  text: 'SELECT FROM players WHERE id = $1 AND erased_at IS NULL',
};

const NAMES: Statement = {
  name: 'names',
  text: 'SELECT id, name FROM players WHERE id = ANY ($1)',
};

/** Names are kept out of the log, and joined to a match as it is sent. */
@Injectable()
export class PlayerNames {
  // `CatchUpPoll` drops a name that has changed. The age limit is for a change that it missed.
  private readonly known = new LRUCache<string, string>({ max: 20_000, ttl: 60_000 });

  constructor(private readonly database: Database) {}

  forget(id: string): void {
    this.known.delete(id);
  }

  /** False for an id that is nobody's, or an erased player's. */
  async exists(id: string): Promise<boolean> {
    return (await this.database.run(EXISTS, [id])).length > 0;
  }

  /** An id that is no player's is missing from the result. */
  async of(ids: readonly string[]): Promise<Map<string, string>> {
    const names = new Map<string, string>();
    const missing: string[] = [];
    for (const id of ids) {
      const name = this.known.get(id);
      if (name === undefined) missing.push(id);
      else names.set(id, name);
    }
    if (missing.length === 0) return names;

    const players = await this.database.run<{ id: string; name: string }>(NAMES, [missing]);
    for (const { id, name } of players) {
      names.set(id, name);
      this.known.set(id, name);
    }
    return names;
  }
}
