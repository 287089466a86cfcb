import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import type { MatchSummary } from './match.dto.js';

const CHANGES: Statement = {
  name: 'rating-changes',
  text: `
    SELECT match_id AS id, array_agg(coalesce(change, 0) ORDER BY seat) AS changes
    FROM match_seats LEFT JOIN rating_changes USING (match_id, seat)
    WHERE match_id = ANY ($1) GROUP BY match_id HAVING count(change) > 0`,
};

type Candidate = Pick<MatchSummary, 'id' | 'rated'> & { readonly status: string };

/** Joins what matches did to ratings to reads and lists. The answer to a command never asks. */
@Injectable()
export class RatingChanges {
  constructor(private readonly database: Database) {}

  /** By match. It makes no query unless one of them can have counted. */
  async of(matches: readonly Candidate[]): Promise<Map<string, number[]>> {
    const ids = matches.flatMap(({ id, rated, status }) =>
      rated && status === 'finished' ? id : [],
    );
    if (ids.length === 0) return new Map();
    const rows = await this.database.run<{ id: string; changes: number[] }>(CHANGES, [ids]);
    return new Map(rows.map(({ id, changes }) => [id, changes]));
  }

  async addTo<Answer extends MatchSummary>(answer: Answer): Promise<Answer> {
    answer.ratingChanges = (await this.of([answer])).get(answer.id) ?? null;
    return answer;
  }
}
