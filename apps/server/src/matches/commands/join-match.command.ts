import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import {
  type Action,
  isRefusal,
  type Joiner,
  type Loadout,
  type Match,
  openSeats,
  type Refusal,
  Rulebook,
} from '#match';
import type { Sender } from '../../http/sender.js';
import { mayRead, NO_SUCH_MATCH, seatOfCaller } from '../access.js';
import { MatchWriter } from '../match-writer.js';
import type { JoinRequest } from '../requests.dto.js';
import { SeatDecks } from './seating.js';

/** Takes the first open seat, or accepts an invitation. */
export class JoinMatch extends Command<Match | Refusal> {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    readonly request: JoinRequest,
  ) {
    super();
  }
}

@CommandHandler(JoinMatch)
export class JoinMatchHandler implements ICommandHandler<JoinMatch> {
  constructor(
    private readonly log: MatchLog,
    private readonly writer: MatchWriter,
    private readonly decks: SeatDecks,
    private readonly rulebook: Rulebook,
  ) {}

  async execute(command: JoinMatch): Promise<Match | Refusal> {
    const { matchId, sender, request } = command;
    const found = await this.log.find(matchId);
    // Checked here, since the writer may decide on a remembered match, which knows of no hiding.
    if (found?.hidden && !mayRead(found, sender.caller)) return NO_SUCH_MATCH;
    const loadout = await this.deckOf(command, found);
    return this.writer.handle({
      matchId,
      sender,
      actionOn: (match) =>
        isRefusal(loadout)
          ? loadout
          : joining(match, sender, { loadout: loadout ?? undefined, entropy: request.entropy }),
    });
  }

  /** Null if the joiner brings none, or if the join is going to be refused whatever they bring. */
  private async deckOf(
    { sender, request }: JoinMatch,
    match: Match | null,
  ): Promise<Loadout | null | Refusal> {
    if (match?.progress.status !== 'waiting' || !mayRead(match, sender.caller)) return null;
    const { setup } = match;
    const seat = seatOfCaller(match, sender.caller);
    if (request.deck === undefined && seat !== null && setup.loadouts?.[seat]) return null;
    const game = this.rulebook.of(setup);
    return this.decks.admit(game, {
      deck: request.deck,
      field: 'deck',
      ownerId: sender.caller.id,
      rankedOnly: !game.decks?.admitsAny(setup.options),
    });
  }
}

function joining(
  match: Match,
  { caller }: Sender,
  brought: Omit<Joiner, 'playerId'>,
): Action | Refusal {
  // Whoever was too slow for an open seat is told so, although the match is now private.
  const filled = openSeats(match.setup).length > 0 && openSeats(match).length === 0;
  if (!filled && !mayRead(match, caller)) return NO_SUCH_MATCH;
  return { type: 'join', playerId: caller.id, ...brought };
}
