import type { JSX } from 'preact';
import type { GemfallClient, AnyMatch } from 'gemfall/client';
import { subjectOf } from '#narration';
import { BackToTournament } from '../tournaments/back-to-tournament.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { replayLink } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';

/** Only the log holds the reason. */
async function whyCancelled(match: AnyMatch, client: GemfallClient<AnyMatch>): Promise<string> {
  const last = (await client.events(match.id)).find((event) => event.type === 'MatchCancelled');
  if (!last) return '';
  return {
    withdrawn: `${subjectOf(match, 0)} withdrew the invitation.`,
    declined: `${subjectOf(match, 1)} declined the invitation.`,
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
