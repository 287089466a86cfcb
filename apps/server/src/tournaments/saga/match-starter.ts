import { Inject, Injectable } from '@nestjs/common';
import type { Statement, Transaction } from '#database';
import { callGame } from '#event-store';
import { type Game, isRefusal, Rulebook, type Step } from '#match';
import { type OwedMatch, owedMatches, type Plan, type Tournament } from '#tournament';
import { firstStep } from '../../matches/first-step.js';
import { MatchWriter } from '../../matches/match-writer.js';
import { type Log, LOG } from '../../platform/log.js';

const STARTED: Statement = {
  name: 'started-tournament-matches',
  text: 'SELECT match_id AS id FROM tournament_matches WHERE match_id = ANY ($1::uuid[])',
};

const LINK: Statement = {
  name: 'link-tournament-matches',
  text: 'INSERT INTO tournament_matches (match_id, tournament_id) SELECT unnest($1::uuid[]), $2',
};

/** Starts the matches that a tournament has scheduled. Their ids are derived, so none starts twice. */
@Injectable()
export class MatchStarter {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly matches: MatchWriter,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /**
   * The transaction must hold the tournament's lock. Gives the matches that still do not exist: a
   * player has left, or the game has failed or is not loaded here. No player's quota of matches is
   * asked, since one who is over it would hold up everyone else.
   */
  async startOwed(transaction: Transaction, tournament: Tournament): Promise<OwedMatch[]> {
    const owed = owedMatches(tournament);
    if (owed.length === 0) return [];
    const rows = await transaction.run<{ id: string }>(STARTED, [owed.map((one) => one.matchId)]);
    const started = new Set(rows.map(({ id }) => id));

    const { plan } = tournament;
    const game = this.rulebook.named(plan.game);
    const begun: string[] = [];
    const unstarted: OwedMatch[] = [];
    for (const match of owed.filter(({ matchId }) => !started.has(matchId))) {
      const step =
        game && match.leavers.length === 0 && (await this.firstStepOf(game, plan, match));
      if (step && !isRefusal(await this.matches.createIn(transaction, step)))
        begun.push(match.matchId);
      else unstarted.push(match);
    }
    if (begun.length > 0) await transaction.run(LINK, [begun, plan.id]);
    return unstarted;
  }

  /** Null if the game's own code fails, which must not hold up other tournaments' results. */
  private async firstStepOf(game: Game, plan: Plan, match: OwedMatch): Promise<Step | null> {
    const { matchId } = match;
    try {
      return await callGame({ game, matchId }, () =>
        firstStep(game, {
          id: matchId,
          seats: match.players.map((id) => ({ type: 'player', id })),
          loadouts: game.decks && match.loadouts,
          options: plan.options,
          visibility: plan.visibility,
          turnSeconds: plan.turnSeconds,
          clock: plan.clock,
        }),
      );
    } catch (err) {
      this.log.error(
        { err, game: game.id, matchId, tournamentId: plan.id },
        "A tournament's match could not be started",
      );
      return null;
    }
  }
}
