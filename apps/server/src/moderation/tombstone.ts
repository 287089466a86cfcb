import type { Prisma } from '#database';

const TOMBSTONE_NAME = 'Deleted player';

/** An erasure that is unfinished, or whose server has died, falls due again after this long. */
export const ERASURE_LEASE_MS = 3000;

/**
 * Erases all of a player but their part in matches and tournaments, which `FinishErasure` then
 * ends. Logs hold the id and never the name, so they stay whole. False if nobody has that id.
 */
export async function leaveTombstone(
  transaction: Prisma.TransactionClient,
  id: string,
): Promise<boolean> {
  const found = await transaction.$executeRaw`
    UPDATE players SET
      name = ${TOMBSTONE_NAME}, changed_at = now(),
      erased_at = coalesce(erased_at, now()),
      erasure_due_at = now() + ${`${ERASURE_LEASE_MS} ms`}::interval
    WHERE id = ${id}::uuid`;
  if (found > 0) await eraseBelongings(transaction, id);
  return found > 0;
}

/**
 * Erases every row that holds something a player typed or was given. A feature that stores such
 * rows adds its statement here. This runs with the tombstone, and again later, so it must repeat.
 */
export async function eraseBelongings(
  transaction: Prisma.TransactionClient,
  owner: string,
): Promise<void> {
  await transaction.token.deleteMany({ where: { playerId: owner } });
  await transaction.identity.deleteMany({ where: { playerId: owner } });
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
