import { Injectable } from '@nestjs/common';
import { rulesOf } from '#games';
import { type Match, playerIn, summarize, viewBoard, type Viewer } from '#match';
import type { Caller } from '../callers/caller.js';
import { PlayerNames } from '../players/player-names.js';
import { viewerFor } from './access.js';
import type { MatchResponse, MatchSummary, SeatHolder } from './dto/match.dto.js';

/** Turns matches into answers: the view that the rules allow, with the players' names. */
@Injectable()
export class MatchPresenter {
  constructor(private readonly names: PlayerNames) {}

  async present(match: Match, viewer: Viewer): Promise<MatchResponse> {
    const summary = summaryOf(match, viewer, await this.namesIn([match]));
    return Object.assign(summary, { state: viewBoard(rulesOf(match.setup), match, viewer) });
  }

  async summarize(matches: readonly Match[], caller: Caller): Promise<MatchSummary[]> {
    const names = await this.namesIn(matches);
    return matches.map((match) => summaryOf(match, viewerFor(match, caller), names));
  }

  async seatsOf(match: Match): Promise<SeatHolder[]> {
    return namedSeats(match, await this.namesIn([match]));
  }

  private namesIn(matches: readonly Match[]): Promise<Map<string, string>> {
    return this.names.of(
      matches.flatMap(({ seats }) => seats.flatMap((one) => playerIn(one) ?? [])),
    );
  }
}

function summaryOf(match: Match, viewer: Viewer, names: Map<string, string>): MatchSummary {
  const summary = summarize(rulesOf(match.setup), match, viewer);
  return Object.assign(summary, { seats: namedSeats(match, names) });
}

function namedSeats({ seats }: Match, names: Map<string, string>): SeatHolder[] {
  return seats.map((occupant) =>
    occupant.type === 'player'
      ? { type: 'player', id: occupant.id, name: names.get(occupant.id) }
      : occupant,
  );
}
