import type { AnyMatch, GemfallClient } from 'gemfall/client';
import { isRefusal } from '../ui/refusal.js';
import { type Identity, identity, reader } from '../session/identity.js';
import { invitationTo, rememberInvitation } from './invitations.js';

export type LinkedPage = 'match' | 'replay';

/** What a link comes to for this browser. `missed` is a public match whose seat went to another. */
export interface Admission {
  readonly verdict: 'shown' | 'missed' | 'taken' | 'hidden';
  readonly me?: Identity;
}

const PROBE_MS = 3000;

export async function admissionTo(id: string, page: LinkedPage): Promise<Admission> {
  const [me, caller] = [await identity(), await reader()];
  try {
    const match = await caller.read(id);
    rememberInvitation(match);
    const watching = page === 'match' && match.status === 'playing' && match.you === null;
    return { verdict: watching && invitationTo(id) ? 'missed' : 'shown', me };
  } catch (error) {
    if (!isRefusal(error, 'not-found')) throw error;
    const taken = page === 'match' && me.type === 'player' && (await wasTaken(caller, id));
    return { verdict: taken ? 'taken' : 'hidden', me };
  }
}

/**
 * Only a refused join tells that an open seat was filled. This one cannot succeed, because a player
 * can read every match that it could join.
 */
function wasTaken(caller: GemfallClient<AnyMatch>, id: string): Promise<boolean> {
  return caller.join(id, { signal: AbortSignal.timeout(PROBE_MS) }).then(
    () => false,
    (error: unknown) => isRefusal(error, 'seat-taken', 'match-over'),
  );
}
