import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { AnyMatch, GameInfo, GemfallClient, Seat } from 'gemfall/client';
import { nameOf, subjectOf, termsOf } from '#narration';
import { JoinForm } from '../decks/join-form.js';
import { presenterOf } from '../games/presenters.js';
import { mayJoin } from '../gate/admission.js';
import { CameTooLate, type EarlyCommand } from '../gate/gate.js';
import { BackToTournament } from '../tournaments/tournament-bar.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { isRefusal, Refusal } from '../ui/refusal.js';
import { matchLink, replayLink } from '../ui/route.js';
import { ShareLink } from '../ui/share-link.js';
import { useAction } from '../ui/use-action.js';
import { useLoad } from '../ui/use-load.js';

/** An erasure leaves a player's invitations in their name, so the log cannot say that they chose to. */
function leaving(match: AnyMatch, seat: Seat, verb: string): string {
  return match.seats[seat]?.name === 'Deleted player'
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

function Cancelled({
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

interface WaitingProps {
  readonly match: AnyMatch;
  readonly game: GameInfo;
  readonly client: GemfallClient<AnyMatch>;
}

const LISTED = 'It is also listed under open matches. The first to join takes the seat.';
const UNLISTED = 'Only someone with this link can join. The first to do so takes the seat.';

/** A match that has not started: waiting for its second player, or cancelled. */
export function Waiting({ match, game, client }: WaitingProps): JSX.Element {
  const action = useAction();
  const cameTooLate = useContext(CameTooLate);
  if (match.status === 'cancelled') return <Cancelled match={match} client={client} />;

  const refused = (command: EarlyCommand) => (error: unknown) => {
    if (isRefusal(error, 'seat-taken', 'match-over')) cameTooLate(command);
    throw error;
  };
  const cancel = (): void => action.run(() => client.cancel(match.id).catch(refused('cancel')));
  const { type, listed = true } = match.seats[1];
  const isOpen = type === 'open';
  const heading = mayJoin(match)
    ? `${nameOf(match, 0)} invites you to play`
    : `Waiting for ${isOpen ? 'an opponent' : nameOf(match, 1)}`;
  return (
    <Notice heading={heading} crystal={match.id}>
      <h2>{game.name}</h2>
      <ul class="terms" aria-label="Terms">
        {termsOf(match, game, presenterOf(game.id).narrator).map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      {match.you === 0 && <ShareLink label="Send your friend this link" />}
      {match.you === 0 && isOpen && <p class="hint">{listed ? LISTED : UNLISTED}</p>}
      {mayJoin(match) && (
        <JoinForm
          game={game}
          invitation={matchLink(match.id)}
          join={(joiner, deck) =>
            joiner.join(match.id, { deck, shown: match }).catch(refused('join'))
          }
        />
      )}
      <Refusal reason={action.refusal} />
      {match.you === null ? (
        <BackToStart />
      ) : (
        <button class="button quiet" onClick={cancel}>
          {match.you === 0 ? 'Cancel the match' : 'Decline'}
        </button>
      )}
    </Notice>
  );
}
