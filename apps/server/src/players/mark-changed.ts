import type { Prisma } from '#database';
import { noSuchPlayer } from './read-player.query.js';

/**
 * Starts a change that every server has to notice, and locks the player until the transaction ends.
 * It goes by the database's clock, as the servers' poll does. An erased player is never changed.
 */
export async function markChanged(
  transaction: Prisma.TransactionClient,
  id: string,
): Promise<void> {
  const marked = await transaction.$executeRaw`
    UPDATE players SET changed_at = now() WHERE id = ${id}::uuid AND erased_at IS NULL`;
  if (marked === 0) throw noSuchPlayer();
}
