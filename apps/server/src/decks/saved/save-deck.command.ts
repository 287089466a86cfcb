import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database } from '#database';
import { isRefusal, refusal, type Refusal } from '#match';
import { KEY_REUSED, type Sender } from '../../callers/sender.js';
import { DeckJudge } from '../deck-judge.js';
import type { NewDeck, SavedDeck } from '../deck.dto.js';
import { NO_SUCH_DECK, presentDeck } from './present.js';

const MOST_PER_PLAYER = 100;

const TOO_MANY = refusal(
  'invalid-request',
  `You have ${MOST_PER_PLAYER} saved decks, which is the most. Delete one first.`,
);

export class SaveDeck extends Command<SavedDeck | Refusal> {
  constructor(
    readonly request: NewDeck,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(SaveDeck)
export class SaveDeckHandler implements ICommandHandler<SaveDeck> {
  constructor(
    private readonly database: Database,
    private readonly judge: DeckJudge,
  ) {}

  async execute({ request, sender: { caller, key } }: SaveDeck): Promise<SavedDeck | Refusal> {
    const sent = this.judge.deckIn(request.deck);
    if (isRefusal(sent)) return sent;
    const [id, owner] = [timeOrderedUuid(), caller.id];

    const saved = await this.database.prisma.$transaction(async (transaction) => {
      const { savedDeck, idempotencyKey } = transaction;
      // One player's requests take turns, so that neither the count nor the key can be raced.
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${owner}))`;
      const use =
        key && (await idempotencyKey.findFirst({ where: { caller: owner, key: key.key } }));
      if (use) {
        if (use.fingerprint !== key.fingerprint) return KEY_REUSED;
        return (await savedDeck.findUnique({ where: { id: use.matchId } })) ?? NO_SUCH_DECK;
      }
      if ((await savedDeck.count({ where: { owner } })) >= MOST_PER_PLAYER) return TOO_MANY;
      if (key) {
        // A command on a match takes no turn, and may have used the key meanwhile.
        const data = { ...key, matchId: id };
        const { count } = await idempotencyKey.createMany({ data, skipDuplicates: true });
        if (count === 0) return KEY_REUSED;
      }
      const deck = JSON.stringify(sent.deck);
      return savedDeck.create({ data: { id, owner, name: request.name, deck } });
    });
    return isRefusal(saved) ? saved : presentDeck(saved, this.judge);
  }
}
