import { Injectable } from '@nestjs/common';
import {
  drawingOf,
  type Match,
  playerIn,
  Rulebook,
  summarize,
  viewBoard,
  type Viewer,
} from '#match';
import type { Caller } from '../callers/caller.js';
import { PlayerNames } from '../players/player-names.js';
import { viewerFor } from './access.js';
import type { MatchResponse, MatchSummary, SeatHolder } from './dto/match.dto.js';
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
  ) {}

  async present(match: Match, viewer: Viewer): Promise<MatchResponse> {
    const summary = this.summaryOf(match, viewer, await this.besides([match]));
    const game = this.rulebook.of(match.setup);
    const state = viewBoard(game, match, viewer);
    return Object.assign(summary, { state }, drawingOf(game, match, state));
  }

  async summarize(matches: readonly Match[], caller: Caller): Promise<MatchSummary[]> {
    const besides = await this.besides(matches);
    return matches.map((match) => {
      const summary = this.summaryOf(match, viewerFor(match, caller), besides);
      if (caller.type === 'operator') summary.hidden = match.hidden ?? false;
      return summary;
    });
  }

  async seatsOf(match: Pick<Match, 'seats'>): Promise<SeatHolder[]> {
    return namedSeats(match, await this.namesIn([match]));
  }

  private summaryOf(match: Match, viewer: Viewer, besides: Besides): MatchSummary {
    const summary = summarize(this.rulebook.playable(match), match, viewer);
    return Object.assign(summary, {
      seats: namedSeats(match, besides.names),
      ratingChanges: null,
      tournamentId: besides.tournaments.get(match.id) ?? null,
    });
  }

  private async besides(matches: readonly Match[]): Promise<Besides> {
    return {
      names: await this.namesIn(matches),
      tournaments: await this.links.tournamentsOf(matches.map(({ id }) => id)),
    };
  }

  private namesIn(matches: readonly Pick<Match, 'seats'>[]): Promise<Map<string, string>> {
    return this.names.of(
      matches.flatMap(({ seats }) => seats.flatMap((one) => playerIn(one) ?? [])),
    );
  }
}

function namedSeats({ seats }: Pick<Match, 'seats'>, names: Map<string, string>): SeatHolder[] {
  return seats.map((occupant) =>
    occupant.type === 'player'
      ? { type: 'player', id: occupant.id, name: names.get(occupant.id) }
      : occupant,
  );
}
