import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database } from '#database';
import type { Match } from '#match';

/** Which tournament started which match. A match's own log does not say, and it never changes. */
@Injectable()
export class TournamentLinks {
  private readonly known = new LRUCache<string, { tournamentId: string | null }>({ max: 20_000 });

  constructor(private readonly database: Database) {}

  /** By match. One that no tournament started is missing. */
  async tournamentsOf(matches: readonly Match[]): Promise<Map<string, string>> {
    const found = new Map<string, string>();
    const missing: string[] = [];
    for (const { id } of matches.filter(couldBeScheduled)) {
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

/** A tournament seats people, and asks none of them first. */
function couldBeScheduled({ setup }: Match): boolean {
  return !setup.invitation && setup.seats.every(({ type }) => type === 'player');
}
