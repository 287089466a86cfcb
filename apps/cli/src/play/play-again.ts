import { type AnyMatch, type GemfallClient, GemfallError } from '#client';
import { UserError } from '../failure.js';
import { explainMissing } from '../missing-match.js';
import { gemfallCommand } from '../views/command-line.js';
import type { PlayFlags } from './flags.js';

/** Offers a rematch or accepts one. If an offer on other terms is in the way, it says how to reach it. */
export async function playAgain(
  client: GemfallClient<AnyMatch>,
  id: string,
  flags: PlayFlags,
): Promise<AnyMatch> {
  try {
    return await client.rematch(id).catch(explainMissing(client, id, flags));
  } catch (error) {
    const isBlocked = error instanceof GemfallError && error.code === 'already-offered';
    const offer = isBlocked ? await client.rematchOffer(id) : null;
    if (!offer) throw error;
    const { you } = await client.read(id);
    throw new UserError([
      offer.by === you
        ? 'You have offered this player a rematch on other terms. To wait for it, or cancel it:'
        : 'Your opponent has offered a rematch on other terms. To read them, and join or decline:',
      gemfallCommand(`play --resume ${offer.matchId}`, flags),
    ]);
  }
}
