import type { Prisma } from '#database';

/**
 * Erases every row that holds something a player typed or was given. A feature that stores such
 * rows adds its statement here. This runs with the tombstone, and again later, so it must repeat.
 */
export async function eraseBelongings(
  transaction: Prisma.TransactionClient,
  owner: string,
): Promise<void> {
  await transaction.savedDeck.deleteMany({ where: { owner } });
  await transaction.deal.deleteMany({ where: { owner } });
  await transaction.seek.deleteMany({ where: { owner } });
  await transaction.idempotencyKey.deleteMany({ where: { caller: owner } });
  // A move may be queueing a delivery right now. So a webhook is blanked, and pruned with those.
  await transaction.webhookEndpoint.updateMany({
    where: { owner },
    data: { url: '', secret: '', oldSecret: null, enabled: false, deletedAt: new Date() },
  });
}
