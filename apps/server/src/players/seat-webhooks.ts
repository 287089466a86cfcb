// A webhook with a seat's view shows a hand, so it must not outlive the token that set it up.
import type { Prisma } from '#database';
import type { Caller } from '../http/caller.js';
import { unknownToken } from '../http/tokens.js';

const TOKEN_REPLACED =
  "Its owner's token was replaced. Check that the URL is yours before you enable it again.";

/** For the transaction that has just replaced the owner's token. What is pending stays unsent. */
export async function pauseSeatWebhooks(
  transaction: Prisma.TransactionClient,
  owner: string,
): Promise<void> {
  await transaction.webhookEndpoint.updateMany({
    where: { owner, view: 'seat', deletedAt: null },
    data: { enabled: false, disabledReason: TOKEN_REPLACED },
  });
}

/**
 * Keeps the caller's token from being replaced until the transaction ends, and refuses one that has
 * been, though servers still trust it. A change thus comes before the pause, or not at all.
 */
export async function holdToken(
  transaction: Prisma.TransactionClient,
  caller: Caller,
): Promise<void> {
  if (caller.type !== 'player') return;
  const held = await transaction.$executeRaw`
    SELECT FROM tokens WHERE hash = ${caller.tokenHash} FOR SHARE`;
  if (held === 0) throw unknownToken();
}
