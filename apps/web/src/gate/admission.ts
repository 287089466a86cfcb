import type { AnyMatch, MatchSummary, Schemas } from 'gemfall/client';
import { type Identity, identity, readLinked } from '../session/identity.js';
import { client } from '../session/server.js';
import { isRefusal } from '../ui/refusal.js';

export type LinkedPage = 'match' | 'replay';

/** The server does not show the match. If it had an open seat, it says what became of that. */
export interface Denial {
  readonly me: Identity;
  readonly openSeat: Schemas['Invitation']['status'] | undefined;
}

/** What a link comes to for this browser. */
export interface Admission {
  readonly me?: Identity;
  readonly match?: AnyMatch;
  readonly denial?: Denial;
}

export async function admissionTo(id: string): Promise<Admission> {
  const me = await identity();
  try {
    return { me, match: (await readLinked(id)).match };
  } catch (error) {
    if (!isRefusal(error, 'not-found')) throw error;
    return { me, denial: { me, openSeat: (await client().invitation(id))?.status } };
  }
}

export const hasOpenSeat = ({ seats }: Pick<MatchSummary, 'seats'>): boolean =>
  seats.some(({ type }) => type === 'open');

/** True for a guest who has yet to accept, and for anyone without a seat while one is open. */
export function mayJoin({
  status,
  seats,
  you,
  awaited,
}: Pick<MatchSummary, 'status' | 'seats' | 'you' | 'awaited'>): boolean {
  if (status !== 'waiting') return false;
  return you === null ? hasOpenSeat({ seats }) : awaited.includes(you);
}
