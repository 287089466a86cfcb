// The server hides a private match from a stranger once its seat is gone, so a tab remembers the
// seats that it was offered, to be able to say what became of them.
import type { MatchSummary } from 'gemfall/client';
import { nameOf } from '#narration';
import { tabStorage } from '../ui/storage.js';

export interface Invitation {
  readonly host: string;
  readonly createdAt: string;
}

type Offered = Pick<MatchSummary, 'id' | 'status' | 'seats' | 'you' | 'createdAt'>;

const keyOf = (id: string): string => `gemfall.invitation.${id}`;

export function mayJoin({ status, seats, you }: Offered): boolean {
  return status === 'waiting' && you === (seats[1].type === 'open' ? null : 1);
}

/** Does nothing for a match that offers the reader no seat. */
export function rememberInvitation(match: Offered): void {
  if (!mayJoin(match)) return;
  const invitation: Invitation = { host: nameOf(match, 0), createdAt: match.createdAt };
  tabStorage.set(keyOf(match.id), JSON.stringify(invitation));
}

export function invitationTo(id: string): Invitation | null {
  return JSON.parse(tabStorage.get(keyOf(id)) ?? 'null') as Invitation | null;
}
