import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database } from '#database';

/** Which tournament started which match. A match's own log does not say, and it never changes. */
@Injectable()
export class TournamentLinks {
  private readonly known = new LRUCache<string, { tournamentId: string | null }>({ max: 20_000 });

  constructor(private readonly database: Database) {}

  /** For a match that this server has just created for a caller, so that showing it needs no look-up. */
  noteNone(matchId: string): void {
    this.known.set(matchId, { tournamentId: null });
  }

  /** By match. One that no tournament started is missing. */
  async tournamentsOf(matchIds: readonly string[]): Promise<Map<string, string>> {
    const found = new Map<string, string>();
    const missing: string[] = [];
    for (const id of matchIds) {
      const link = this.known.get(id);
      if (!link) missing.push(id);
      else if (link.tournamentId !== null) found.set(id, link.tournamentId);
    }
    if (missing.length === 0) return found;

    const where = { matchId: { in: missing } };
    for (const link of await this.database.prisma.tournamentMatch.findMany({ where }))
      found.set(link.matchId, link.tournamentId);
    for (const id of missing) this.known.set(id, { tournamentId: found.get(id) ?? null });
    return found;
  }

  async matchesOf(tournamentId: string): Promise<string[]> {
    const links = await this.database.prisma.tournamentMatch.findMany({ where: { tournamentId } });
    return links.map(({ matchId }) => matchId);
  }
}
