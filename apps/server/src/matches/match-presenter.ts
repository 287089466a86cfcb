import { Injectable } from '@nestjs/common';
import { callGame } from '#event-store';
import {
  type Game,
  GameFault,
  type Match,
  playersAt,
  Rulebook,
  summarize,
  viewBoard,
  type Viewer,
  wordsOf,
} from '#match';
import type { Caller } from '../http/caller.js';
import { FaultLog } from '../platform/failures.js';
import { PlayerNames } from '../players/player-names.js';
import { viewerFor } from './access.js';
import type { MatchResponse, MatchSummary, SeatHolder } from './match.dto.js';
import { TournamentLinks } from './tournament-links.js';

/** What an answer holds that is in no match's log. */
interface Besides {
  readonly names: Map<string, string>;
  readonly tournaments: Map<string, string>;
}

/** Turns matches into answers: the view that the rules allow, with the players' names. */
@Injectable()
export class MatchPresenter {
  constructor(
    private readonly names: PlayerNames,
    private readonly rulebook: Rulebook,
    private readonly links: TournamentLinks,
    private readonly faults: FaultLog,
  ) {}

  async present(match: Match, viewer: Viewer): Promise<MatchResponse> {
    const besides = await this.besides([match]);
    // A match can be called off without its rules, and is then shown without its board.
    if (match.stranded && match.progress.status === 'cancelled')
      return Object.assign(summaryOf(null, match, viewer, besides), { state: null });
    const game = this.rulebook.forBoard(match);
    try {
      return await callGame({ game, matchId: match.id }, () => {
        const state = viewBoard(game, match, viewer);
        const answer = Object.assign(summaryOf(game, match, viewer, besides), { state });
        return Object.assign(answer, wordsOf(game, match, answer));
      });
    } catch (error) {
      if (match.progress.status !== 'cancelled') throw error;
      return Object.assign(this.despite(error, match, viewer, besides), { state: null });
    }
  }

  async summarize(matches: readonly Match[], caller: Caller): Promise<MatchSummary[]> {
    const besides = await this.besides(matches);
    const summaries: MatchSummary[] = [];
    for (const match of matches) {
      const summary = await this.listed(match, viewerFor(match, caller), besides);
      if (caller.type === 'operator') summary.hidden = match.hidden ?? false;
      summaries.push(summary);
    }
    return summaries;
  }

  async seatsOf(match: Pick<Match, 'seats'>): Promise<SeatHolder[]> {
    return namedSeats(match, await this.namesIn([match]));
  }

  private async listed(match: Match, viewer: Viewer, besides: Besides): Promise<MatchSummary> {
    const game = match.progress.status === 'playing' ? this.rulebook.playable(match) : null;
    try {
      return await callGame({ game, matchId: match.id }, () =>
        summaryOf(game, match, viewer, besides),
      );
    } catch (error) {
      return this.despite(error, match, viewer, besides);
    }
  }

  /** What can be said of a match although its game's code has failed. */
  private despite(error: unknown, match: Match, viewer: Viewer, besides: Besides): MatchSummary {
    if (!(error instanceof GameFault)) throw error;
    this.faults.note(error, { task: 'show a match' });
    return summaryOf(null, match, viewer, besides);
  }

  private async besides(matches: readonly Match[]): Promise<Besides> {
    return {
      names: await this.namesIn(matches),
      tournaments: await this.links.tournamentsOf(matches),
    };
  }

  private namesIn(matches: readonly Pick<Match, 'seats'>[]): Promise<Map<string, string>> {
    return this.names.of(matches.flatMap(playersAt));
  }
}

/** For a position that is past, in which nobody can move. */
export function withoutMoves(answer: MatchResponse): MatchResponse {
  return Object.assign(answer, { legalMoves: [] }, answer.moveTexts && { moveTexts: [] });
}

function summaryOf(
  game: Game | null,
  match: Match,
  viewer: Viewer,
  besides: Besides,
): MatchSummary {
  return Object.assign(summarize(game, match, viewer), {
    seats: namedSeats(match, besides.names),
    ratingChanges: null,
    tournamentId: besides.tournaments.get(match.id) ?? null,
  });
}

function namedSeats({ seats }: Pick<Match, 'seats'>, names: Map<string, string>): SeatHolder[] {
  return seats.map((occupant) =>
    occupant.type === 'player'
      ? { type: 'player', id: occupant.id, name: names.get(occupant.id) }
      : occupant,
  );
}
