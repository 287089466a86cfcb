import type { JSX } from 'preact';
import type { AnyMatch, GemfallClient, Seat } from 'gemfall/client';
import { subjectOf } from '#narration';
import { BackToTournament } from '../tournaments/back-to-tournament.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { replayLink } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';

/** An erasure leaves a player's invitations in their name, so the log cannot say that they chose to. */
function leaving(match: AnyMatch, seat: Seat, verb: string): string {
  return match.seats[seat].name === 'Deleted player'
    ? 'The invitation no longer stands, and one of its players has been deleted.'
    : `${subjectOf(match, seat)} ${verb} the invitation.`;
}

/** Only the log holds the reason. */
async function whyCancelled(match: AnyMatch, client: GemfallClient<AnyMatch>): Promise<string> {
  const last = (await client.events(match.id)).find((event) => event.type === 'MatchCancelled');
  if (!last) return '';
  return {
    withdrawn: leaving(match, 0, 'withdrew'),
    declined: leaving(match, 1, 'declined'),
    expired: 'The invitation expired, since it was not taken up within a day.',
    'called-off': `${match.tournamentId ? 'It was called off' : 'Whoever runs this server called it off'}. Nobody wins, and it is not rated.`,
    'game-fault':
      'A fault in the game left a player no move that works, so the match was called off. Nobody wins, and it is not rated.',
  }[last.data.reason];
}

export function Cancelled({
  match,
  client,
}: {
  match: AnyMatch;
  client: GemfallClient<AnyMatch>;
}): JSX.Element {
  const { value, error } = useLoad(() => whyCancelled(match, client), [match.id]);
  return (
    <Notice heading="This match was cancelled" crystal={match.id}>
      <p role="status">{value ?? error ?? '…'}</p>
      <div class="actions">
        {match.tournamentId ? (
          <BackToTournament id={match.tournamentId} />
        ) : (
          <BackToStart label="Find another match" />
        )}
        <a class="button" href={replayLink(match.id)}>
          Replay
        </a>
      </div>
    </Notice>
  );
}
