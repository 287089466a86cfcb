import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Match } from '#match';
import { mayRead, noSuchMatch } from '../access.js';
import { MatchWriter } from '../match-writer.js';
import type { Sender } from '../sender.js';
import { MatchQuota } from './match-quota.js';

/** Takes the open seat, or accepts an invitation. */
export class JoinMatch extends Command<Match> {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(JoinMatch)
export class JoinMatchHandler implements ICommandHandler<JoinMatch> {
  constructor(
    private readonly writer: MatchWriter,
    private readonly quota: MatchQuota,
  ) {}

  async execute({ matchId, sender: { caller, key } }: JoinMatch): Promise<Match> {
    const refusal = await this.quota.refusalFor(caller);
    if (refusal) return this.writer.repeatOr(refusal, matchId, key);
    return this.writer.act(matchId, key, (match) => {
      // Whoever was too slow for an open seat is told so, although the match is now private.
      const filled = match.setup.seats[1].type === 'open' && match.seats[1].type !== 'open';
      if (!filled && !mayRead(match, caller)) throw noSuchMatch();
      return { type: 'join', playerId: caller.id };
    });
  }
}
