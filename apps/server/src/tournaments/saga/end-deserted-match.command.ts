import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, type Statement, type Transaction } from '#database';
import { MatchLog } from '#event-store';
import { type Action, isOver, isRefusal, refusal, type Seat, seatsThatMoved } from '#two-seats';
import { entrantIn, type OwedMatch, type Tournament } from '#tournament';
import { MatchWriter } from '../../matches/match-writer.js';

const CALL_OFF: Action = { type: 'call-off', reason: 'called-off' };
const MOVED_ON = refusal('version-conflict', 'The match has moved on since it was judged.');

const MARK_FORCED: Statement = {
  name: 'mark-forced-resignation',
  text: 'INSERT INTO forced_resignations VALUES ($1) ON CONFLICT DO NOTHING',
};

/**
 * Ends a match whose player has left its tournament: it resigns for one, and calls the match off if
 * both have left.
 *
 * Any player can organise, so removing an entrant must not decide a rating. If the entrant has moved
 * in a rated match, they play it out. If not, their resignation is marked so that it does not count.
 */
export class EndDesertedMatch extends Command<boolean> {
  constructor(
    readonly tournament: Tournament,
    readonly owed: OwedMatch,
  ) {
    super();
  }
}

@CommandHandler(EndDesertedMatch)
export class EndDesertedMatchHandler implements ICommandHandler<EndDesertedMatch> {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly writer: MatchWriter,
  ) {}

  /** False if it has to be tried again. */
  async execute({ tournament, owed }: EndDesertedMatch): Promise<boolean> {
    const { matchId, leavers } = owed;
    const match = await this.log.findWithoutBoard(matchId);
    if (!match || isOver(match)) return true;
    const removed = match.setup.rated ? await this.removedByOrganiser(tournament, owed) : [];
    const moved = seatsThatMoved(removed.length > 0 ? await this.log.events(matchId) : []);
    const [seat, other] = leavers.filter((one) => !(removed.includes(one) && moved.has(one)));
    if (seat === undefined) return true;

    const action: Action = other === undefined ? { type: 'resign', seat } : CALL_OFF;
    const markForced = async (transaction: Transaction): Promise<null> => {
      await transaction.run(MARK_FORCED, [matchId]);
      return null;
    };
    const ended = await this.writer.handle({
      matchId,
      actionOn: (now) => {
        if (isOver(now)) return null;
        return removed.length > 0 && now.version !== match.version ? MOVED_ON : action;
      },
      alongside: removed.includes(seat) ? markForced : undefined,
    });
    return !isRefusal(ended);
  }

  /** A suspension or an erasure logs a removal too. The operator's own tournaments are trusted. */
  private async removedByOrganiser(tournament: Tournament, owed: OwedMatch): Promise<Seat[]> {
    if (tournament.plan.organiserId === null) return [];
    const { players, leavers } = owed;
    const inGoodStanding = await this.database.prisma.player.findMany({
      where: { id: { in: [...players] }, suspendedAt: null, erasedAt: null },
      select: { id: true },
    });
    return leavers.filter(
      (seat) =>
        entrantIn(tournament, players[seat])?.reason === 'removed' &&
        inGoodStanding.some(({ id }) => id === players[seat]),
    );
  }
}
