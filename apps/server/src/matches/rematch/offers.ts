import { Injectable } from '@nestjs/common';
import { v5 as derivedUuid } from 'uuid';
import { Database, type Statement, type Transaction } from '#database';
import { MatchLog } from '#event-store';
import { Conflict } from '#kernel';
import {
  difference,
  type Game,
  hostOf,
  isOver,
  keepsTeams,
  type Match,
  playerIn,
  playersAt,
  Rulebook,
  type Seat,
  seatOf,
  teamsOf,
  turned,
  unsettled,
} from '#match';
import type { Terms } from '../first-step.js';

export const MOST_OFFERS = 20;

// An offer is answered by its start, or by its cancellation.
const LATEST: Statement = {
  name: 'latest-offer',
  text: `
    SELECT match_id AS id, coalesce((
      SELECT at FROM events WHERE match_id = offer.match_id AND type IN ('MatchStarted', 'MatchCancelled')
      ORDER BY version LIMIT 1
    ) > (SELECT at FROM events WHERE match_id = $2 AND version = $3), true) AS "isCurrent"
    FROM rematch_offers AS offer WHERE players = $1`,
};

const REPLACE: Statement = {
  name: 'replace-offer',
  text: `
    INSERT INTO rematch_offers (players, match_id) VALUES ($1, $2)
    ON CONFLICT (players) DO UPDATE SET match_id = $2
    WHERE rematch_offers.match_id = $3 RETURNING match_id`,
};

/** The offers that bear on one finished match. */
export interface OfferState {
  /** The offer that its players have before them, whichever of their matches it follows. */
  readonly latest: Match | null;
  /** True if that one is waiting, and is not what a rematch of this match would be. */
  readonly otherTerms: boolean;
  /** The id for a new offer, unless all are used up. */
  readonly nextId: string | undefined;
  /** Records that offer, in the commit that creates it. A `Conflict` if another was made meanwhile. */
  readonly claim?: (transaction: Transaction) => Promise<void>;
}

/**
 * An offer of a rematch is an ordinary invitation, whose id is derived from the old match's. One row
 * for each set of players names their latest. A new offer replaces the one that it read there, by
 * optimistic concurrency, so of several who offer at once only one succeeds.
 */
@Injectable()
export class Offers {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly rulebook: Rulebook,
  ) {}

  async after(played: Match): Promise<OfferState> {
    const players = playersAt(played).sort().join(' ');
    if (playersAt(played).length < 2 || played.progress.status !== 'finished')
      return { ...(await this.madeOn(played)), otherTerms: false };

    // The row is read first, so that any offer which the reads below miss makes the claim fail.
    const [row] = await this.database.run<{ id: string; isCurrent: boolean }>(LATEST, [
      players,
      played.id,
      played.version,
    ]);
    const { latest: own, nextId } = await this.madeOn(played);
    const claim = async ({ run }: Transaction): Promise<void> => {
      if ((await run(REPLACE, [players, nextId, row?.id])).length === 0) throw new Conflict();
    };
    const state = { latest: own, otherTerms: false, nextId, claim };
    if (!row?.isCurrent || row.id === own?.id || (own && !isOver(own))) return state;

    const other = await this.log.find(row.id);
    if (!other) return state;
    if (hasSameTerms(this.rulebook, other, played)) return { ...state, latest: other };
    return other.progress.status === 'waiting'
      ? { ...state, latest: other, otherTerms: true }
      : state;
  }

  private async madeOn({ id }: Match): Promise<Pick<OfferState, 'latest' | 'nextId'>> {
    const ids = Array.from({ length: MOST_OFFERS }, (_, n) => derivedUuid(`rematch/${n}`, id));
    // They are used in order, so their count says which was last.
    const { length: used } = await this.log.versionsUnlike(ids.map((id) => ({ id, version: 0 })));
    const latestId = ids[used - 1];
    return {
      latest: latestId === undefined ? null : await this.log.find(latestId),
      nextId: ids[used],
    };
  }
}

/**
 * The same match with a new deal. The seats turn until whoever offers has seat 0, as the sender of an
 * invitation usually does, unless that would split a team: then everyone stays where they were.
 * The label stays behind, or an organiser who lists by it would find matches that nobody paired.
 */
export function sameTerms(game: Game, played: Match, offerer: Seat, id: string): Terms {
  const { seats, setup } = played;
  const turns = keepsTeams(teamsOf(setup), offerer);
  const offererFirst = <T>(list: readonly T[]): T[] =>
    turns
      ? turned(list, offerer)
      : [...list.slice(offerer, offerer + 1), ...list.toSpliced(offerer, 1)];
  const options = unsettled(game, setup.options);
  return {
    id,
    seats: offererFirst(seats),
    seat: turns ? 0 : offerer,
    invitation: playersAt(played).length > 1,
    options: offerer === 0 ? options : (game.swapSeats?.(options) ?? options),
    loadouts: setup.loadouts && offererFirst(setup.loadouts),
    visibility: setup.visibility,
    turnSeconds: setup.turnSeconds,
    clock: setup.clock,
  };
}

/** The seat, in the match that was played, of whoever has made an offer. */
export function offererOf(offer: Match, played: Match): Seat {
  return seatOf(played, playerIn(offer.seats[hostOf(offer.setup)]) ?? '') ?? 0;
}

/** Whether an offer gives each player what a rematch of `played` would, whichever match it follows. */
export function hasSameTerms(rulebook: Rulebook, offer: Match, played: Match): boolean {
  const { game: gameId, rulesVersion } = played.setup;
  if (offer.setup.game !== gameId || offer.setup.rulesVersion !== rulesVersion) return false;
  const game = rulebook.of(played.setup);
  const wanted = sameTerms(game, played, offererOf(offer, played), offer.id);
  return difference(wanted, sameTerms(game, offer, hostOf(offer.setup), offer.id)) === null;
}
